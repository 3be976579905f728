#pragma once

#include <filesystem>
#include <memory>
#include <string>

struct sqlite3;

namespace ludus::load {

// The database of a server that is not running.
class OwnDatabase {
 public:
  explicit OwnDatabase(const std::filesystem::path& file);

  // Runs the statements, and joins the first column of their rows. An error is a fault.
  std::string ask(const std::string& sql) const;

 private:
  std::shared_ptr<sqlite3> connection_;
};

// Raises a fault unless a stopped server's database is sound, and holds just that many games, all of them finished.
void audit_database(const std::filesystem::path& file);

}  // namespace ludus::load
