#include <clocale>
#include <cstdio>
#include <exception>

#include "client-cli/commands/subcommands.hpp"
#include "common/text/unicode.hpp"

int main(int argc, char** argv) {
  using namespace ludus::client;
  std::setlocale(LC_CTYPE, "");
  try {
    CommandLine command_line;
    if (const auto status = parse_command_line(argc, argv, command_line)) return *status;
    if (command_line.subcommand == Subcommand::play) return run_play(command_line);
    command_line.subcommand == Subcommand::top ? run_top(command_line) : run_admin(command_line);
    if (std::fflush(stdout) != 0) throw std::runtime_error("Cannot write all of the output.");
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "ludus: %s\n", ludus::printable(error.what()).c_str());
    return 1;
  }
}
