#include "server/store/backups.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <fstream>

#include "common/files/files.hpp"
#include "server/store/copies.hpp"
#include "server/store/draft_copy.hpp"
#include "server/store/scrub.hpp"

namespace ludus::store {
namespace {

constexpr std::chrono::minutes look_interval{1};
constexpr std::chrono::minutes wait_after_failure{30};
constexpr std::chrono::minutes wait_after_failed_scrub{5};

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

// Those that cannot be restored go first, and then the oldest. The last is today's.
void drop_spare_copies(const std::filesystem::path& database, WallTime now, size_t kept) {
  auto all = daily_copies(database, now);
  if (all.size() <= kept) return;
  std::stable_partition(all.begin(), all.end() - 1, std::not_fn(is_sound_copy));
  for (size_t i = 0; i + kept < all.size(); ++i) std::filesystem::remove(all[i]);
}

Backups::DailyCopy found_at(const std::filesystem::path& file) {
  return {file, std::filesystem::file_size(file), std::filesystem::last_write_time(file)};
}

// A file under today's name is checked, unless it is as it was then. Old copies go only after a sound new one is there.
Backups::DailyCopy ensure_daily_copy(const std::filesystem::path& database, WallTime now, size_t kept,
                                     const std::optional<Backups::DailyCopy>& checked) {
  const auto today = daily_copy_of(database, now);
  if (std::filesystem::exists(today)) {
    if (found_at(today) == checked || is_sound_copy(today)) return found_at(today);
    spdlog::warn("{} cannot be restored, so the server makes it again.", today.string());
  }
  remove_drafts_in(backups_folder(database));
  copy_database(database, today);
  spdlog::info("Made the daily copy {}.", today.string());
  drop_spare_copies(database, now, kept);
  return found_at(today);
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

Backups::Backups(Runtime& runtime, Store& store, size_t kept) : runtime_(runtime), store_(store), kept_(kept) {
  store.after_each_erasure([this] {
    next_scrub_ = Instant();
    scrub_if_due();
  });
}

void Backups::tick() {
  scrub_if_due();
  copy_if_due();
}

std::optional<WallTime> Backups::last_daily_copy() const {
  if (!daily_copy_) return std::nullopt;
  return std::chrono::floor<Millis>(std::chrono::file_clock::to_sys(daily_copy_->made));
}

void Backups::when_scrubbed(Task task) {
  if (!is_scrubbing_) return task();
  waiting_.push_back(std::move(task));
}

// Erasures that come during one pass share the next.
void Backups::scrub_if_due() {
  if (runtime_.now() < next_scrub_ || std::exchange(is_scrubbing_, true)) return;
  next_scrub_ = Instant::max();
  const auto done = [this](std::future<void> scrubbed) {
    try {
      scrubbed.get();
    } catch (const std::exception& error) {
      spdlog::error("A copy still holds what has been erased: {}. The server tries again in {} minutes.", error.what(),
                    wait_after_failed_scrub.count());
      next_scrub_ = std::min(next_scrub_, runtime_.now() + wait_after_failed_scrub);
    }
    is_scrubbing_ = false;
    scrub_if_due();
    for (Task& task : std::exchange(waiting_, {})) when_scrubbed(std::move(task));
  };
  runtime_.in_background([file = store_.file()] { scrub_copies(file); }, done, Pool::backups);
}

void Backups::copy_if_due() {
  if (kept_ == 0 || runtime_.now() < next_look_ || !store_.is_healthy()) return;
  next_look_ = Instant::max();
  const auto work = [&store = store_, now = runtime_.wall_time(), kept = kept_, checked = daily_copy_] {
    return copying(store, [&] { return ensure_daily_copy(store.file(), now, kept, checked); });
  };
  const auto done = [this](std::future<DailyCopy> made) {
    try {
      daily_copy_ = made.get();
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
