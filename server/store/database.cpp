#include "server/store/database.hpp"

#include <sqlite3.h>

namespace ludus::store {
namespace {

// How long to wait for a lock that another program holds, such as an admin's SQLite shell.
constexpr int busy_timeout_ms = 2000;

void require_ok(int code, sqlite3* connection) {
  if (code == SQLITE_OK) return;
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) throw Damage(sqlite3_errmsg(connection));
  if (code == SQLITE_ERROR || code == SQLITE_CONSTRAINT || code == SQLITE_MISMATCH) {
    throw StorageError(sqlite3_errmsg(connection));
  }
  throw Unavailable(sqlite3_errmsg(connection));
}

}  // namespace

bool has_log(const std::filesystem::path& file) {
  const std::filesystem::path log = std::filesystem::canonical(file).string() + "-wal";
  return std::filesystem::exists(log) && !std::filesystem::is_empty(log);
}

void Rows::Reset::operator()(sqlite3_stmt* statement) const {
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);
}

bool Rows::next() {
  const int code = sqlite3_step(statement_.get());
  if (code != SQLITE_ROW && code != SQLITE_DONE) require_ok(code, sqlite3_db_handle(statement_.get()));
  return code == SQLITE_ROW;
}

bool Rows::is_null(int column) const { return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL; }

int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::string Rows::text(int column) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  if (!bytes) return {};
  return {bytes, static_cast<size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

std::vector<std::string> Rows::texts() {
  std::vector<std::string> all;
  while (next()) all.push_back(text(0));
  return all;
}

void Rows::bind(int index, int64_t value) {
  require_ok(sqlite3_bind_int64(statement_.get(), index, value), sqlite3_db_handle(statement_.get()));
}

void Rows::bind(int index, std::string_view value) {
  // An empty view may have no address, which SQLite would store as NULL.
  const char* bytes = value.empty() ? "" : value.data();
  require_ok(sqlite3_bind_text64(statement_.get(), index, bytes, value.size(), SQLITE_TRANSIENT, SQLITE_UTF8),
             sqlite3_db_handle(statement_.get()));
}

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }

void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::filesystem::path& file, Access access) {
  // Or every allocation takes a lock to count itself.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  const int mode = access == Access::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  sqlite3* connection = nullptr;
  const int code = sqlite3_open_v2(file.c_str(), &connection, mode | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  require_ok(code, connection);
  // SQLite quietly opens a write-protected file for reading.
  if (access == Access::write && sqlite3_db_readonly(connection, "main") == 1) {
    throw Unavailable("the file is not writable");
  }
  sqlite3_busy_timeout(connection, busy_timeout_ms);
}

sqlite3_stmt* Database::prepared(const char* sql) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* made = nullptr;
    require_ok(sqlite3_prepare_v3(connection_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &made, nullptr),
               connection_.get());
    statement.reset(made);
  }
  return statement.get();
}

void Database::run_script(const std::string& sql) {
  require_ok(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr), connection_.get());
}

bool Database::has_table(std::string_view name) {
  return number("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?", name) != 0;
}

uintmax_t Database::size_in_bytes() {
  return static_cast<uintmax_t>(number("PRAGMA page_count") * number("PRAGMA page_size"));
}

void Database::transaction(const Task& work) {
  // SQLite would go on writing to a file that no later start can find.
  int has_moved = 0;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  if (has_moved != 0) throw Unavailable("the file has been moved or deleted");
  try {
    run("BEGIN IMMEDIATE");
    work();
    run("COMMIT");
  } catch (...) {
    // Some failures have ended the transaction already, so this may fail too.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::require_intact(Check check) {
  const std::string report =
      query(check == Check::quick ? "PRAGMA quick_check(1)" : "PRAGMA integrity_check(1)").texts().at(0);
  // A first line only names the database.
  if (report != "ok") throw Damage(report.substr(report.rfind('\n') + 1));
}

void Database::set_folding_on_close(bool folds) {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, folds ? 0 : 1, nullptr);
}

bool Database::try_emptying_log() {
  sqlite3_busy_timeout(connection_.get(), 0);
  const int code = sqlite3_wal_checkpoint_v2(connection_.get(), "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
  sqlite3_busy_timeout(connection_.get(), busy_timeout_ms);
  if (code != SQLITE_BUSY) require_ok(code, connection_.get());
  return code == SQLITE_OK;
}

sqlite3_file& Database::open_file() {
  sqlite3_file* file = nullptr;
  require_ok(sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)),
             connection_.get());
  return *file;
}

// One step is one read transaction, so the copy is of one moment, and writers do not wait for it.
void Database::copy_into(Database& other) {
  sqlite3_backup* backup = sqlite3_backup_init(other.connection_.get(), "main", connection_.get(), "main");
  if (!backup) throw StorageError(sqlite3_errmsg(other.connection_.get()));
  const int step = sqlite3_backup_step(backup, -1);
  require_ok(sqlite3_backup_finish(backup), other.connection_.get());
  if (step != SQLITE_DONE) throw StorageError(sqlite3_errstr(step));
}

}  // namespace ludus::store
