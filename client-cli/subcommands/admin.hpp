#pragma once

#include "client-cli/server/server.hpp"
#include "client-cli/subcommands/command_line.hpp"

namespace ludus::client {

// Throws std::runtime_error, saying where to get it, if the token is neither given nor found.
std::string require_admin_token(const CommandLine& command_line, const Server& server);

// The server that the command line names, with its admin token. Its calls throw as a Server's do.
class Admin {
 public:
  explicit Admin(const CommandLine& command_line);

  const Server& server() const { return server_; }

  // The route is the part after /api/v1/admin/.
  std::string get_text(const std::string& route) const { return server_.fetch(request("GET", route, "")); }
  Json send(const char* method, const std::string& route, std::string body = "") const {
    return server_.fetch_json(request(method, route, std::move(body)));
  }

 private:
  HttpRequest request(const char* method, const std::string& route, std::string body) const;

  Server server_;
  std::string token_;
};

// Does something to each word of the command line, and prints what `tell` says of the answer, or the answers as JSON
// under that name. One mistyped word does not keep the others from being done. Gives the exit status.
int for_each_word(const CommandLine& command_line, const char* name, const std::function<Json(const std::string&)>& act,
                  const std::function<std::string(const std::string&, const Json&)>& tell);

}  // namespace ludus::client
