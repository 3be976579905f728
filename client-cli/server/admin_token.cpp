#include "client-cli/server/admin_token.hpp"

#include "client-cli/server/private_server.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {

std::string valid_token(std::string_view typed, const std::string& what) {
  std::string token = trim(typed);
  if (printable(token) != token) throw std::invalid_argument("The " + what + " cannot hold control characters.");
  return token;
}

// A token from a file is sent only to the server that runs on that file's folder.
std::optional<std::string> find_admin_token(const Server& server, const AdminClues& clues) {
  if (server.was_found()) return std::nullopt;
  if (!clues.token.empty()) return valid_token(clues.token, "admin token");
  server.locate();  // a private server writes its token when it first starts
  const std::vector<DataFolder> folders = clues.data_dir.empty() ? std::vector{DataFolder::standard(), private_folder()}
                                                                 : std::vector{DataFolder{clues.data_dir}};
  for (const DataFolder& folder : folders) {
    if (!server.runs_in(folder)) continue;
    if (auto token = folder.admin_token()) return token;
  }
  return std::nullopt;
}

}  // namespace ludus::client
