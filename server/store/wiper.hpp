#pragma once

#include <atomic>

#include "server/store/database.hpp"

namespace ludus::store {

// After the commit of an erasure, the erased ids go to their file, and the old bytes go from the log and from the
// database's pages. It works on the writer thread in short steps, and never waits for a reader, so moves go on.
class Wiper {
 public:
  Wiper(Runtime& runtime, Database& writer, const std::filesystem::path& file, const std::atomic<bool>& is_damaged)
      : runtime_(runtime), writer_(writer), file_(file), is_damaged_(is_damaged) {}

  void start();

  // Goes on if a reader or a failure has held it up. Call it now and then.
  void resume();

  void when_done(Task task);

 private:
  using NextPage = std::optional<int64_t>;  // nothing when all is done

  NextPage step_from(int64_t page);

  Runtime& runtime_;
  Database& writer_;
  const std::filesystem::path& file_;
  const std::atomic<bool>& is_damaged_;

  NextPage next_;
  int64_t starts_ = 0;
  bool is_stepping_ = false;
  bool has_warned_ = false;  // belongs to the writer thread
  std::vector<Task> waiting_;
};

}  // namespace ludus::store
