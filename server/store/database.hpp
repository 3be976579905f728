#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/runtime/runtime.hpp"

struct sqlite3;
struct sqlite3_file;
struct sqlite3_stmt;

namespace ludus::store {

class StorageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The file itself is broken, so trying again cannot help.
class Damage : public StorageError {
 public:
  explicit Damage(const std::string& cause) : StorageError("it is damaged (" + cause + ")") {}
};

// The machine is at fault, and not what the file holds: the disk is full or failing, a permission is missing, or
// another program holds a lock.
class Unavailable : public StorageError {
 public:
  using StorageError::StorageError;
};

// Whether a database's log holds anything.
bool has_log(const std::filesystem::path& file);

// The rows of a running statement, which is reset with this object.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

  // Moves to the next row. False after the last.
  bool next();

  bool is_null(int column) const;
  int64_t integer(int column) const;
  std::string text(int column) const;
  bool flag(int column) const { return integer(column) != 0; }
  WallTime time(int column) const { return WallTime(Millis(integer(column))); }

  // The first column of all the rows that are left.
  std::vector<std::string> texts();

 private:
  friend class Database;
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  void bind(int index, int64_t value);
  void bind(int index, std::string_view value);
  void bind(int index, Millis value) { bind(index, value.count()); }
  void bind(int index, WallTime value) { bind(index, value.time_since_epoch()); }
  template <class Value>
  void bind(int index, const std::optional<Value>& value) {
    if (value) bind(index, *value);
  }

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

// One SQLite connection, for one thread at a time. Every failure throws StorageError.
class Database {
 public:
  enum class Access { read, write };
  Database(const std::filesystem::path& file, Access access);

  // The SQL must be static text: it is prepared once, and found again by its address. Values go in ? parameters.
  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    Rows rows(prepared(sql));
    [[maybe_unused]] int index = 0;
    (rows.bind(++index, values), ...);
    return rows;
  }

  template <class... Values>
  void run(const char* sql, const Values&... values) {
    query(sql, values...).next();
  }

  // The first column of the first row; 0 if that is null or missing.
  template <class... Values>
  int64_t number(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.integer(0) : 0;
  }

  void run_script(const std::string& sql);
  bool has_table(std::string_view name);
  uintmax_t size_in_bytes();

  // Commits all that the work wrote, or none of it.
  void transaction(const Task& work);

  // Reads every page, and throws Damage for a fault. The thorough check also compares the indexes with their tables.
  enum class Check { quick, thorough };
  void require_intact(Check check);

  // Closing the last connection folds the log into the file, which must not happen to a damaged one.
  void set_folding_on_close(bool folds);

  // Folds the log into the file, and cuts it to nothing. If a reader is in the way, it gives false at once.
  bool try_emptying_log();

  // SQLite's own handle on the file.
  sqlite3_file& open_file();

  // Replaces all of another database with this one as it stands now.
  void copy_into(Database& other);

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt* prepared(const char* sql);

  std::unique_ptr<sqlite3, Close> connection_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace ludus::store
