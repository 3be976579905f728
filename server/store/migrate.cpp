#include "server/store/migrate.hpp"

#include <fmt/format.h>

namespace ludus::store {
namespace {

constexpr int64_t application_id = 0x4C554455;  // "LUDU"

}  // namespace

size_t format_of(Database& database, EmbeddedFiles migrations) {
  const int64_t version = database.number("PRAGMA user_version");
  if (version > std::ssize(migrations)) {
    throw StorageError(fmt::format(
        "it was written by a newer release of Ludus (format {}; this release knows up to {}). Upgrade Ludus to open it",
        version, migrations.size()));
  }
  const bool is_empty = version == 0 && database.number("SELECT count(*) FROM sqlite_schema") == 0;
  if (!is_empty && (version < 0 || database.number("PRAGMA application_id") != application_id)) {
    throw StorageError("it belongs to another program");
  }
  return static_cast<size_t>(version);
}

void migrate(Database& database, EmbeddedFiles migrations) {
  const size_t version = format_of(database, migrations);
  database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
  for (size_t next = version; next < migrations.size(); ++next) {
    database.transaction([&] {
      database.run_script(std::string(migrations[next].content));
      database.run_script(fmt::format("PRAGMA user_version = {}", next + 1));
      touch(database);
    });
  }
}

void touch(Database& database) { database.run_script(fmt::format("PRAGMA application_id = {}", application_id)); }

}  // namespace ludus::store
