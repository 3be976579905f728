#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "client-cli/net/search.hpp"
#include "client-cli/net/tls.hpp"
#include "client-cli/session/profiles.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "client-cli/subcommands/word_files.hpp"
#include "client-cli/text/layout.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

bool somebody_is_there() { return ::isatty(STDIN_FILENO) != 0 && ::isatty(STDERR_FILENO) != 0; }

// Enter takes the one that was played on last, where a seat may be waiting.
Server ask_which_server(const std::vector<FoundServer>& found, bool offers_private) {
  std::vector<Server> servers;
  std::vector<Texts> rows;
  for (const FoundServer& one : found) {
    servers.push_back(Server::found_at(one.address));
    rows.push_back({std::to_string(servers.size()), one.name, one.address.text()});
  }
  if (offers_private) {
    servers.push_back(Server::private_one());
    rows.push_back({std::to_string(servers.size()), "Your private server", "on this computer"});
  }
  const auto last_used = [](const Server& server) { return ProfileStore::of_server(server.name()).last_used(); };
  const auto usual = std::ranges::max_element(servers, {}, last_used);
  fmt::print(stderr, "Where do you want to play?\n  {}\n", fmt::join(tabulate(rows, "rll"), "\n  "));
  while (true) {
    fmt::print(stderr, "Type a number from 1 to {}, or press Enter for {}: ", servers.size(),
               usual - servers.begin() + 1);
    std::string answer;
    if (!std::getline(std::cin, answer)) throw std::runtime_error("No server was chosen.");
    if (trim(answer).empty()) return *usual;
    const int64_t number = parse_integer(trim(answer)).value_or(0);
    if (number >= 1 && number <= std::ssize(servers)) return servers[static_cast<size_t>(number - 1)];
  }
}

Server server_to_join(const CommandLine& command_line) {
  const auto found = command_line.may_search ? search_for_servers() : std::vector<FoundServer>();
  if (found.empty()) {
    throw std::runtime_error(
        fmt::format("No server was found. Pass the address that the host sees: ludus --server ADDRESS join {}",
                    *command_line.room_code));
  }
  if (found.size() == 1) {
    fmt::print(stderr, "Found {}, at {}.\n", found.front().name, found.front().address.text());
    return Server::found_at(found.front().address);
  }
  if (somebody_is_there()) return ask_which_server(found, false);
  Texts choices;
  for (const FoundServer& one : found) choices.push_back(fmt::format("{} ({})", one.address.text(), one.name));
  throw std::runtime_error(
      fmt::format("There are several servers on this network. Say which, with --server: {}.", list_of(choices, "or")));
}

// A script, and `ludus bog`, must mean the same whatever is on the network.
Server server_to_play_on(const CommandLine& command_line) {
  if (!command_line.may_search || !somebody_is_there() || command_line.bog_options) return Server::private_one();
  const auto found = search_for_servers();
  return found.empty() ? Server::private_one() : ask_which_server(found, true);
}

Server chosen_server(const CommandLine& command_line) {
  if (command_line.use_private_server) return Server::private_one();
  if (!command_line.server.empty()) return Server::at(parse_address(command_line.server));
  if (!command_line.data_dir.empty()) {
    if (auto server = Server::running_in({command_line.data_dir})) return *server;
    if (::access(command_line.data_dir.c_str(), R_OK | X_OK) != 0 && errno == EACCES) {
      throw std::runtime_error(
          fmt::format("This user may not read the data folder {}. Try sudo.", command_line.data_dir));
    }
    throw std::runtime_error(fmt::format("No server is running on the data folder {}.", command_line.data_dir));
  }
  if (auto server = Server::find_local()) return *server;
  if (command_line.room_code) return server_to_join(command_line);
  if (command_line.subcommand == nullptr) return server_to_play_on(command_line);
  if (!command_line.may_fall_back_on_private) {
    throw std::runtime_error("No server is running on this computer. Pass --server, --data-dir or --private.");
  }
  fmt::print(stderr, "No server is running on this computer, so this is about your private one.\n");
  return Server::private_one();
}

void trust_file(const std::string& file) {
  try {
    trust_certificates(read_input(file));
  } catch (const std::invalid_argument& fault) {
    throw std::invalid_argument(fmt::format("Cannot use {} as a certificate authority: {}.", file, fault.what()));
  }
}

}  // namespace

Server choose_server(const CommandLine& command_line) {
  Server server = chosen_server(command_line);
  if (!command_line.ca_file.empty() && !server.is_private() && server.locate().uses_tls)
    trust_file(command_line.ca_file);
  return server;
}

}  // namespace ludus::client
