#include "bench/load/checks/database.hpp"

#include <sqlite3.h>

#include <memory>

#include "bench/load/fault.hpp"

namespace ludus::load {
namespace {

void require_answer(sqlite3* database, const char* query, const std::string& expected) {
  std::string answer;
  const auto note_row = [](void* text, int /*columns*/, char** values, char** /*names*/) {
    *static_cast<std::string*>(text) += values[0];
    return 0;
  };
  if (sqlite3_exec(database, query, note_row, &answer, nullptr) != SQLITE_OK) answer = sqlite3_errmsg(database);
  if (answer != expected) fault(R"(the database answers "{}" with "{}", not "{}")", query, answer, expected);
}

}  // namespace

void audit_database(const std::filesystem::path& file, size_t games) {
  sqlite3* database = nullptr;
  sqlite3_open_v2(file.c_str(), &database, SQLITE_OPEN_READWRITE, nullptr);
  const std::unique_ptr<sqlite3, int (*)(sqlite3*)> closer(database, sqlite3_close);
  require_answer(database, "PRAGMA integrity_check", "ok");
  require_answer(database, "SELECT count(*) FROM games", std::to_string(games));
  require_answer(database, "SELECT count(*) FROM games WHERE record IS NULL", "0");
  require_answer(database, "SELECT count(*) FROM journal", "0");
}

}  // namespace ludus::load
