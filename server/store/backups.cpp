#include "server/store/backups.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <fstream>

#include "common/files/files.hpp"
#include "server/store/copies.hpp"

namespace ludus::store {
namespace {

constexpr std::string_view daily_prefix = "daily-";
constexpr std::chrono::minutes look_interval{1};
constexpr std::chrono::minutes wait_after_failure{30};

// Runs work on the backups folder, and makes every failure a StorageError.
template <class Work>
auto copying(Store& store, const Work& work) {
  try {
    create_private_folder(backups_folder(store.file()));
    return store.watching_for_damage(work);
  } catch (const std::filesystem::filesystem_error& error) {
    throw StorageError(fmt::format("cannot write {}: {}", error.path1().string(), error.code().message()));
  }
}

// Old copies go only after a sound new one is there. Today's stays even if a wrong clock has named others later.
WallTime ensure_daily_copy(const std::filesystem::path& database, WallTime now, size_t kept) {
  const auto today = backups_folder(database) / fmt::format("{}{}.db", daily_prefix, date_for_names(now));
  if (!std::filesystem::exists(today)) {
    for (const auto& left : std::filesystem::directory_iterator(backups_folder(database))) {
      if (left.path().extension() == ".partial") std::filesystem::remove(left);  // by a crash
    }
    copy_database(database, today);
    spdlog::info("Made the daily copy {}.", today.string());
    auto older = daily_copies(database);
    std::erase(older, today);
    for (size_t i = 0; i + kept <= older.size(); ++i) std::filesystem::remove(older[i]);
  }
  return std::chrono::floor<Millis>(std::chrono::file_clock::to_sys(std::filesystem::last_write_time(today)));
}

Backups::Download nameless_copy(const std::filesystem::path& database) {
  const auto file = backups_folder(database) / "download.partial";
  copy_database(database, file);
  auto download = std::make_shared<std::ifstream>(file, std::ios::binary);
  std::filesystem::remove(file);
  if (!*download) throw StorageError("the copy cannot be opened");
  return download;
}

}  // namespace

std::vector<std::filesystem::path> daily_copies(const std::filesystem::path& database) {
  std::vector<std::filesystem::path> copies;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(backups_folder(database), no_folder)) {
    std::string shape = entry.path().filename();
    std::ranges::replace_if(shape, [](char c) { return c >= '0' && c <= '9'; }, '0');
    if (shape == fmt::format("{}0000-00-00.db", daily_prefix)) copies.push_back(entry);
  }
  std::ranges::sort(copies);
  return copies;
}

void Backups::tick() {
  if (kept_ == 0 || runtime_.now() < next_look_ || !store_.is_healthy()) return;
  next_look_ = Instant::max();
  const auto work = [&store = store_, now = runtime_.wall_time(), kept = kept_] {
    return copying(store, [&] { return ensure_daily_copy(store.file(), now, kept); });
  };
  const auto done = [this](std::future<WallTime> made) {
    try {
      last_daily_copy_ = made.get();
      next_look_ = runtime_.now() + look_interval;
    } catch (const StorageError& error) {
      spdlog::error("Cannot make the daily copy: {}. The server tries again in {} minutes.", error.what(),
                    wait_after_failure.count());
      next_look_ = runtime_.now() + wait_after_failure;
    }
  };
  runtime_.in_background(work, done, Pool::backups);
}

void Backups::take(std::function<void(std::future<Download>)> done) {
  const auto work = [&store = store_] { return copying(store, [&] { return nameless_copy(store.file()); }); };
  runtime_.in_background(work, std::move(done), Pool::backups);
}

}  // namespace ludus::store
