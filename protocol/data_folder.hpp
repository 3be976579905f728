#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace ludus {

// The files in a server's data folder. A client of the same user reads them to find the server and its admin token.
struct DataFolder {
  std::filesystem::path path;

  // Where a server started without --data-dir keeps its data.
  static DataFolder standard();

  std::filesystem::path database() const { return path / "ludus.db"; }
  std::filesystem::path admin_token_file() const { return path / "admin-token"; }
  std::filesystem::path teacher_key_file() const { return path / "teacher-key"; }
  std::filesystem::path lock_file() const { return path / "server.lock"; }
  std::filesystem::path url_file() const { return path / "server.url"; }

  // The URL at which this machine reaches the folder's server, if one is running.
  std::optional<std::string> running_server_url() const;

  // The token that the server made for itself, if there is one and this user may read it.
  std::optional<std::string> admin_token() const;
  std::optional<std::string> teacher_key() const;
};

}  // namespace ludus
