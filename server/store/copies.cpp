#include "server/store/copies.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "common/files/files.hpp"
#include "common/text/local_time.hpp"
#include "server/store/draft_copy.hpp"
#include "server/store/migrate.hpp"

namespace ludus::store {
namespace {

namespace fs = std::filesystem;

// A folder's entries whose names have that shape, in order. In a shape, 0 stands for any number.
std::vector<fs::path> entries_like(const fs::path& folder, std::initializer_list<std::string_view> shapes) {
  std::vector<fs::path> found;
  std::error_code no_folder;
  for (const auto& entry : fs::directory_iterator(folder, no_folder)) {
    std::string shape = entry.path().filename();
    std::ranges::replace_if(shape, [](char c) { return c >= '0' && c <= '9'; }, '0');
    shape.erase(std::ranges::unique(shape, [](char a, char b) { return a == '0' && b == '0'; }).begin(), shape.end());
    if (std::ranges::count(shapes, shape) > 0) found.push_back(entry);
  }
  std::ranges::sort(found);
  return found;
}

// The texts that a start must read. SQLite's own checks do not look into them.
bool has_spoilt_json(Database& database) {
  return database.number("SELECT 1 FROM rooms WHERE NOT json_valid(roster)") != 0 ||
         database.number("SELECT 1 FROM room_retries WHERE NOT json_valid(replies)") != 0 ||
         database.number("SELECT 1 FROM journal WHERE NOT json_valid(events)") != 0 ||
         (database.has_table("lessons") &&
          database.number("SELECT 1 FROM lessons WHERE state IS NOT NULL AND NOT json_valid(state)") != 0);
}

std::optional<fs::path> set_aside(const fs::path& database, WallTime now, std::vector<fs::path> files = {}) {
  const std::string name = "replaced-" + date_for_names(now);
  fs::path folder = backups_folder(database) / name;
  for (int number = 2; fs::exists(folder); ++number) folder.replace_filename(fmt::format("{}-{}", name, number));
  // A log that stayed behind would be applied to the restored file.
  for (const char* suffix : {"-shm", "-wal", "-journal", ""}) files.emplace_back(database.string() + suffix);
  for (const fs::path& file : files) {
    if (!fs::exists(file)) continue;
    create_private_folder(folder);
    fs::rename(file, folder / file.filename());
  }
  if (!fs::exists(folder)) return std::nullopt;
  ErasedIds::beside(database).add_beside(folder / database.filename());
  sync_path(folder);
  return folder;
}

}  // namespace

fs::path backups_folder(const fs::path& database) { return database.parent_path() / "backups"; }

std::string date_for_names(WallTime time) { return fmt::format("{:%Y-%m-%d}", local_time(time)); }

fs::path daily_copy_of(const fs::path& database, WallTime day) {
  return backups_folder(database) / fmt::format("daily-{}.db", date_for_names(day));
}

std::vector<fs::path> daily_copies(const fs::path& database, WallTime now) {
  std::vector<fs::path> copies = entries_like(backups_folder(database), {"daily-0-0-0.db"});
  std::rotate(copies.begin(), std::ranges::upper_bound(copies, daily_copy_of(database, now)), copies.end());
  return copies;
}

std::vector<fs::path> folders_of_copies(const fs::path& database) {
  std::vector<fs::path> folders = entries_like(backups_folder(database), {"replaced-0-0-0", "replaced-0-0-0-0"});
  folders.push_back(backups_folder(database));
  return folders;
}

std::vector<fs::path> own_copies_in(const fs::path& folder, const fs::path& database) {
  std::vector<fs::path> copies = entries_like(folder, {"daily-0-0-0.db", "format-0-0-0-0.db"});
  const fs::path replaced = folder / database.filename();
  const bool is_there = fs::exists(replaced) || fs::exists(replaced.string() + "-wal");
  if (is_there && folder != backups_folder(database)) copies.push_back(replaced);
  return copies;
}

void require_whole(Database& database, const fs::path& file) {
  // After a crash, the log has what the file lacks.
  if (!has_log(file) && fs::file_size(file) < database.size_in_bytes()) throw Damage("its end is missing");
}

bool is_sound_copy(const fs::path& copy) {
  try {
    Database database(copy, Database::Access::read);
    if (format_of(database, embedded::migrations()) == 0) return false;
    require_whole(database, copy);
    database.require_intact(Database::Check::thorough);
    return !has_spoilt_json(database);
  } catch (const StorageError&) {
    return false;
  }
}

fs::path set_aside_remains(const fs::path& database, WallTime now) {
  return set_aside(database, now, daily_copies(database, now)).value_or(backups_folder(database));
}

void copy_database(const fs::path& from, const fs::path& to) {
  create_private_folder(to.parent_path());
  const DraftCopy draft(to);
  Database source(from, Database::Access::read);
  draft.fill_from(source);
  draft.finish();
}

std::optional<fs::path> restore_database(const fs::path& copy, const fs::path& database, WallTime now) {
  const DraftCopy draft(database);
  ErasedIds erasures;
  {
    Database source(copy, Database::Access::read);
    if (format_of(source, embedded::migrations()) == 0) throw StorageError("it is empty");
    require_whole(source, copy);
    erasures = draft.fill_from(source, ErasedIds::beside(database));
  }
  auto former = set_aside(database, now);
  draft.finish();
  erasures.add_beside(database);
  return former;
}

}  // namespace ludus::store
