#include "server/store/copies.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <unistd.h>

#include <algorithm>

#include "common/files/files.hpp"
#include "server/store/migrate.hpp"

namespace ludus::store {
namespace {

namespace fs = std::filesystem;

constexpr uintmax_t mebibyte = uintmax_t{1024} * 1024;

// What a copy must leave free for the games that go on.
constexpr uintmax_t room_to_play = 16 * mebibyte;

void sync_path(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  // Some file systems cannot sync a folder.
  const int error = descriptor < 0 || (::fsync(descriptor) != 0 && errno != EINVAL) ? errno : 0;
  if (descriptor >= 0) ::close(descriptor);
  if (error != 0) throw fs::filesystem_error("cannot write", path, {error, std::generic_category()});
}

uintmax_t bytes_in(Database& database) {
  return static_cast<uintmax_t>(database.number("PRAGMA page_count") * database.number("PRAGMA page_size"));
}

// A file on its way to its real name. It is deleted if it does not get there.
class Draft {
 public:
  explicit Draft(const fs::path& name) : path_(name.string() + ".partial") { discard(); }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { discard(); }

  const fs::path& path() const { return path_; }

  void fill_from(Database& source) const {
    const uintmax_t size = bytes_in(source);
    if (const uintmax_t free = fs::space(path_.parent_path()).available; free < size + room_to_play) {
      throw StorageError(fmt::format("a copy needs {} MiB of free space, and the disk has {}",
                                     (size + room_to_play) / mebibyte + 1, free / mebibyte));
    }
    Database copy(path_, Database::Access::write);
    copy.run_script("PRAGMA journal_mode = OFF");
    source.copy_into(copy);
    copy.run_script("PRAGMA journal_mode = DELETE");
    copy.require_intact(Database::Check::thorough);
  }

  void become(const fs::path& name) const {
    sync_path(path_);
    fs::rename(path_, name);
    sync_path(name.parent_path());
  }

 private:
  void discard() const {
    std::error_code ignored;
    for (const char* suffix : {"", "-journal", "-wal", "-shm"}) fs::remove(path_.string() + suffix, ignored);
  }

  fs::path path_;
};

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
  sync_path(folder);
  return folder;
}

}  // namespace

fs::path backups_folder(const fs::path& database) { return database.parent_path() / "backups"; }

std::string date_for_names(WallTime time) {
  return fmt::format("{:%Y-%m-%d}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

fs::path daily_copy_of(const fs::path& database, WallTime day) {
  return backups_folder(database) / fmt::format("daily-{}.db", date_for_names(day));
}

std::vector<fs::path> daily_copies(const fs::path& database, WallTime now) {
  std::vector<fs::path> copies;
  std::error_code no_folder;
  for (const auto& entry : fs::directory_iterator(backups_folder(database), no_folder)) {
    std::string shape = entry.path().filename();
    std::ranges::replace_if(shape, [](char c) { return c >= '0' && c <= '9'; }, '0');
    if (shape == "daily-0000-00-00.db") copies.push_back(entry);
  }
  std::ranges::sort(copies);
  std::rotate(copies.begin(), std::ranges::upper_bound(copies, daily_copy_of(database, now)), copies.end());
  return copies;
}

void require_whole(Database& database, const fs::path& file) {
  // After a crash, the log has what the file lacks.
  if (const fs::path log = fs::canonical(file).string() + "-wal"; fs::exists(log) && !fs::is_empty(log)) return;
  if (fs::file_size(file) < bytes_in(database)) throw Damage("its end is missing");
}

fs::path set_aside_remains(const fs::path& database, WallTime now) {
  return set_aside(database, now, daily_copies(database, now)).value_or(backups_folder(database));
}

void copy_database(const fs::path& from, const fs::path& to) {
  create_private_folder(to.parent_path());
  const Draft draft(to);
  Database source(from, Database::Access::read);
  draft.fill_from(source);
  draft.become(to);
}

std::optional<fs::path> restore_database(const fs::path& copy, const fs::path& database, WallTime now) {
  const Draft draft(database);
  {
    Database source(copy, Database::Access::read);
    if (format_of(source, embedded::migrations()) == 0) throw StorageError("it is empty");
    require_whole(source, copy);
    draft.fill_from(source);
  }
  auto former = set_aside(database, now);
  draft.become(database);
  return former;
}

}  // namespace ludus::store
