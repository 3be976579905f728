#pragma once

#include <optional>
#include <string>

#include "client-cli/server/server.hpp"

namespace ludus::client {

// What the user has said about a server's admin token. Both may be empty.
struct AdminClues {
  std::string token;
  std::string data_dir;
};

// A typed token as it is sent. Throws std::invalid_argument, which calls it `what`, if it would break a request.
std::string valid_token(std::string_view typed, const std::string& what);

// The token that was given, or else the one in the server's data folder. Can block and throw, as Server::locate does.
std::optional<std::string> find_admin_token(const Server& server, const AdminClues& clues);

}  // namespace ludus::client
