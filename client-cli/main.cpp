#include <clocale>
#include <cstdio>
#include <exception>

#include "client-cli/net/tls.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

int run_subcommand(const CommandLine& command_line) {
  switch (command_line.subcommand) {
    case Subcommand::play:
      return run_play(command_line);
    case Subcommand::words:
      return run_words(command_line);
    case Subcommand::proposals:
      return run_proposals(command_line);
    case Subcommand::latin:
      return run_latin(command_line);
    case Subcommand::school:
      command_line.school.action(School(command_line));
      break;
    case Subcommand::servers:
      run_servers(command_line);
      break;
    case Subcommand::top:
      run_top(command_line);
      break;
    case Subcommand::targets:
      run_targets(command_line);
      break;
    case Subcommand::dictionary:
      run_dictionary(command_line);
      break;
    case Subcommand::bog_batch:
      run_bog_batch(command_line);
      break;
    case Subcommand::mkdict:
      run_mkdict(command_line);
      break;
    case Subcommand::mkindex:
      run_mkindex(command_line);
      break;
  }
  return 0;
}

}  // namespace
}  // namespace ludus::client

int main(int argc, char** argv) {
  using namespace ludus::client;
  std::setlocale(LC_CTYPE, "");
  keep_openssl_until_exit();
  CommandLine command_line;
  try {
    if (const auto status = parse_command_line(argc, argv, command_line)) return *status;
    const int status = run_subcommand(command_line);
    if (command_line.subcommand != Subcommand::play && std::fflush(stdout) != 0) {
      throw std::runtime_error("Cannot write all of the output.");
    }
    return status;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", command_line.program.c_str(), ludus::printable(error.what()).c_str());
    return 1;
  }
}
