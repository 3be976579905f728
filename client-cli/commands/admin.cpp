#include "client-cli/commands/admin.hpp"

#include <fmt/format.h>

#include "client-cli/commands/subcommands.hpp"
#include "client-cli/server/private_server.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

// A token from a file is sent only to the server that runs on that file's folder.
std::string find_admin_token(const CommandLine& command_line, const Server& server) {
  if (!command_line.admin_token.empty()) {
    const std::string token = trim(command_line.admin_token);
    if (printable(token) != token) throw std::invalid_argument("The admin token cannot hold control characters.");
    return token;
  }
  server.locate();  // a private server writes its token when it first starts
  const std::vector<DataFolder> folders = command_line.data_dir.empty()
                                              ? std::vector{DataFolder::standard(), private_folder()}
                                              : std::vector{DataFolder{command_line.data_dir}};
  for (const DataFolder& folder : folders) {
    if (!server.runs_in(folder)) continue;
    if (const auto token = folder.admin_token()) return *token;
  }
  throw std::runtime_error(fmt::format(
      "The server at {} needs its admin token. Pass --token, or set LUDUS_ADMIN_TOKEN. Unless the server was "
      "given a token, it keeps one in the file admin-token in its data folder.",
      server.name()));
}

}  // namespace

Admin::Admin(const CommandLine& command_line)
    : server_(choose_server(command_line)), token_(find_admin_token(command_line, server_)) {}

HttpRequest Admin::request(const char* method, const std::string& route, std::string body) const {
  return {.method = method, .target = "/api/v1/admin/" + route, .bearer_token = token_, .body = std::move(body)};
}

}  // namespace ludus::client
