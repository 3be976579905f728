#include <clocale>
#include <cstdio>
#include <stdexcept>

#include "client-cli/net/tls.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "common/text/unicode.hpp"

int main(int argc, char** argv) {
  using namespace ludus::client;
  std::setlocale(LC_CTYPE, "");
  keep_openssl_until_exit();
  CommandLine command_line;
  try {
    if (const auto status = parse_command_line(argc, argv, command_line)) return *status;
    if (command_line.subcommand == nullptr) return run_play(command_line);
    const int status = command_line.subcommand(command_line);
    if (std::fflush(stdout) != 0) throw std::runtime_error("Cannot write all of the output.");
    return status;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", command_line.program.c_str(), ludus::printable(error.what()).c_str());
    return 1;
  }
}
