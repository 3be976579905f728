#pragma once

#include <istream>

#include "server/store/store.hpp"

namespace ludus::store {

inline constexpr size_t usual_daily_copies = 7;

// Copies of the database that are made while games run: one each day, and any that the admin asks for.
class Backups {
 public:
  using Download = std::shared_ptr<std::istream>;

  // With `kept` 0 it makes no daily copies, and deletes none.
  Backups(Runtime& runtime, Store& store, size_t kept) : runtime_(runtime), store_(store), kept_(kept) {}

  // Call it now and then. It makes the day's copy if there is none.
  void tick();

  // Calls back with a fresh copy that has no name on the disk, or with a StorageError.
  void take(std::function<void(std::future<Download>)> done);

  // When the newest daily copy was made.
  std::optional<WallTime> last_daily_copy() const { return last_daily_copy_; }

 private:
  Runtime& runtime_;
  Store& store_;
  size_t kept_;
  Instant next_look_{};
  std::optional<WallTime> last_daily_copy_;
};

}  // namespace ludus::store
