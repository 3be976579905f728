#include "client-cli/subcommands/admin.hpp"

#include <fmt/format.h>

#include "client-cli/server/admin_token.hpp"
#include "client-cli/subcommands/subcommands.hpp"

namespace ludus::client {

std::string require_admin_token(const CommandLine& command_line, const Server& server) {
  if (auto token = find_admin_token(server, {.token = command_line.admin_token, .data_dir = command_line.data_dir})) {
    return *token;
  }
  throw std::runtime_error(fmt::format(
      "The server at {} needs its admin token. Pass --token, or set LUDUS_ADMIN_TOKEN. Unless the server was "
      "given a token, it keeps one in the file admin-token in its data folder.",
      server.name()));
}

Admin::Admin(const CommandLine& command_line)
    : server_(choose_server(command_line)), token_(require_admin_token(command_line, server_)) {}

HttpRequest Admin::request(const char* method, const std::string& route, std::string body) const {
  return {.method = method, .target = "/api/v1/admin/" + route, .bearer_token = token_, .body = std::move(body)};
}

}  // namespace ludus::client
