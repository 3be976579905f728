#include "bench/load/own_database.hpp"

#include <sqlite3.h>

#include "bench/load/fault.hpp"

namespace ludus::load {

OwnDatabase::OwnDatabase(const std::filesystem::path& file) {
  sqlite3* opened = nullptr;
  sqlite3_open_v2(file.c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
  connection_ = {opened, sqlite3_close};
}

std::string OwnDatabase::ask(const std::string& sql) const {
  std::string answer;
  const auto note_row = [](void* text, int /*columns*/, char** values, char** /*names*/) {
    *static_cast<std::string*>(text) += values[0] ? values[0] : "";
    return 0;
  };
  if (sqlite3_exec(connection_.get(), sql.c_str(), note_row, &answer, nullptr) != SQLITE_OK) {
    fault(R"(the database answers "{}" with "{}")", sql, sqlite3_errmsg(connection_.get()));
  }
  return answer;
}

void audit_database(const std::filesystem::path& file) {
  const OwnDatabase database(file);
  const auto require_answer = [&database](const std::string& query, const std::string& expected) {
    const std::string answer = database.ask(query);
    if (answer != expected) fault(R"(the database answers "{}" with "{}", not "{}")", query, answer, expected);
  };
  require_answer("PRAGMA integrity_check", "ok");
  require_answer("SELECT count(*) FROM games WHERE id NOT IN (SELECT json_extract(roster, '$.game_id') FROM rooms)",
                 "0");
  require_answer("SELECT count(*) FROM games WHERE record IS NULL", "0");
  require_answer("SELECT count(*) FROM journal", "0");
}

}  // namespace ludus::load
