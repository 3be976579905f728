#include "server/store/backups.hpp"

#include <spdlog/spdlog.h>

#include <fstream>

#include "common/files/files.hpp"
#include "server/store/copies.hpp"

namespace ludus::store {
namespace {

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

// Old copies go only after a sound new one is there.
WallTime ensure_daily_copy(const std::filesystem::path& database, WallTime now, size_t kept) {
  const auto today = daily_copy_of(database, now);
  if (!std::filesystem::exists(today)) {
    for (const auto& left : std::filesystem::directory_iterator(backups_folder(database))) {
      if (left.path().extension() == ".partial") std::filesystem::remove(left);  // by a crash
    }
    copy_database(database, today);
    spdlog::info("Made the daily copy {}.", today.string());
    const auto all = daily_copies(database, now);
    for (size_t i = 0; i + kept < all.size(); ++i) std::filesystem::remove(all[i]);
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
