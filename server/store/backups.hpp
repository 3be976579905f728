#pragma once

#include <istream>

#include "server/store/store.hpp"

namespace ludus::store {

inline constexpr size_t usual_daily_copies = 7;

// Copies of the database that are made while games run: one each day, and any that the admin asks for. After an erasure
// it scrubs all those in the data folder.
class Backups {
 public:
  using Download = std::shared_ptr<std::istream>;

  // A daily copy, as it was when it was found sound.
  struct DailyCopy {
    std::filesystem::path file;
    uintmax_t size = 0;
    std::filesystem::file_time_type made;

    bool operator==(const DailyCopy&) const = default;
  };

  // With `kept` 0 it makes no daily copies, and deletes none.
  Backups(Runtime& runtime, Store& store, size_t kept);
  Backups(const Backups&) = delete;
  Backups& operator=(const Backups&) = delete;

  // Call it now and then. It makes the day's copy if there is none, and finishes any scrubbing.
  void tick();

  // Calls back with a fresh copy that has no name on the disk, or with a StorageError.
  void take(std::function<void(std::future<Download>)> done);

  // Calls back once no scrubbing is under way.
  void when_scrubbed(Task task);

  // When the newest daily copy was made.
  std::optional<WallTime> last_daily_copy() const;

 private:
  void scrub_if_due();
  void copy_if_due();

  Runtime& runtime_;
  Store& store_;
  size_t kept_;
  Instant next_look_{};
  std::optional<DailyCopy> daily_copy_;
  Instant next_scrub_{};
  bool is_scrubbing_ = false;
  std::vector<Task> waiting_;
};

}  // namespace ludus::store
