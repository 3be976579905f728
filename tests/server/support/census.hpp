#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <set>

#include "protocol/json.hpp"
#include "server/store/database.hpp"

namespace ludus::test {

// Searches every column of every table of a database file. It knows no table by name, so it finds new ones too.
class Census {
 public:
  using Tables = std::set<std::string>;
  using Texts = std::vector<std::string>;

  explicit Census(const std::filesystem::path& file) : database_(file, store::Database::Access::write) {}

  Tables tables_with_rows() {
    return tables_where([this](const std::string& table) { return has_rows(table); });
  }
  Tables empty_tables() {
    return tables_where([this](const std::string& table) { return !has_rows(table); });
  }

  Tables tables_with_a_column_like(const Texts& words) {
    return tables_where([&](const std::string& table) {
      return database_.number("SELECT 1 FROM pragma_table_info(?), json_each(?) WHERE instr(name, value)", table,
                              to_text(words)) != 0;
    });
  }

  Tables tables_that_hold(const Texts& texts) {
    return tables_where([&](const std::string& table) {
      return database_.number(kept("SELECT 1 " + rows_that_hold_any(table)), to_text(texts)) != 0;
    });
  }

  // Gives the tables that hold one of the texts in rows of which the reader takes no notice: it reads the same
  // when they are gone.
  Tables tables_ignored_by(const std::function<std::string(store::Database&)>& read, const Texts& texts) {
    const std::string with_all = read(database_);
    Tables ignored = tables_that_hold(texts);
    std::erase_if(ignored, [&](const std::string& table) {
      database_.run_script("BEGIN");
      database_.run(kept("DELETE " + rows_that_hold_any(table)), to_text(texts));
      const bool is_noticed = read(database_) != with_all;
      database_.run_script("ROLLBACK");
      return is_noticed;
    });
    return ignored;
  }

 private:
  Tables tables_where(const std::function<bool(const std::string&)>& is_meant) {
    Tables tables;
    for (const std::string& table :
         database_.query("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'").texts()) {
      if (is_meant(table)) tables.insert(table);
    }
    return tables;
  }

  bool has_rows(const std::string& table) { return database_.number(kept("SELECT 1 FROM " + table)) != 0; }

  // Its parameter is a JSON list of texts.
  std::string rows_that_hold_any(const std::string& table) {
    Texts tests;
    for (const std::string& column : database_.query("SELECT name FROM pragma_table_info(?)", table).texts()) {
      tests.push_back(fmt::format(R"(instr({}."{}", sought.value))", table, column));
    }
    return fmt::format("FROM {} WHERE EXISTS (SELECT 1 FROM json_each(?) AS sought WHERE {})", table,
                       fmt::join(tests, " OR "));
  }

  // The database knows a statement by its address.
  const char* kept(std::string sql) { return statements_.insert(std::move(sql)).first->c_str(); }

  std::set<std::string> statements_;
  store::Database database_;
};

}  // namespace ludus::test
