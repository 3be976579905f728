#include <fmt/format.h>

#include "client-cli/commands/subcommands.hpp"

namespace ludus::client {

Server choose_server(const CommandLine& command_line) {
  if (command_line.use_private_server) return Server::private_one();
  if (!command_line.server.empty()) return Server::at(parse_address(command_line.server));
  if (!command_line.data_dir.empty()) {
    if (auto server = Server::running_in({command_line.data_dir})) return *server;
    throw std::runtime_error(fmt::format("No server is running on the data folder {}.", command_line.data_dir));
  }
  if (auto server = Server::find_local()) return *server;
  if (command_line.room_code) {
    throw std::runtime_error(fmt::format(
        "No server is running on this computer. Pass the address that the host sees: ludus --server ADDRESS join {}",
        *command_line.room_code));
  }
  if (command_line.subcommand != Subcommand::play) {
    fmt::print(stderr, "No server is running on this computer, so this is about your private one.\n");
  }
  return Server::private_one();
}

}  // namespace ludus::client
