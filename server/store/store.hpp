#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <vector>

#include "server/runtime/runtime.hpp"
#include "server/store/database.hpp"

namespace ludus::store {

// The database as the main thread uses it: writes are gathered into group commits on the writer thread, and reads run
// on the pool. All that one task of the main thread writes goes into one transaction.
class Store {
 public:
  // Runs on the writer thread, so it must own plain copies of what it uses.
  using Write = std::function<void(Database&)>;
  using Settled = std::function<void(bool stored)>;

  // Opens and migrates the file. Throws StorageError.
  Store(Runtime& runtime, std::filesystem::path file);

  // For loading at start-up, before the first `write`.
  Database& database() { return writer_; }

  void write(Write write);

  // Calls back once all that has been written so far is on disk, or at once if it already is. Callbacks run in the
  // order given. When a commit fails, all later writes fail with it, since they may rest on it; the callbacks then run
  // last to first, so that each can undo its own change. A callback that is told of a failure must not write.
  void when_settled(Settled callback);

  // For after an erasure. The log keeps old copies of pages, so it is emptied once all that was written is on disk.
  void empty_log_when_settled();

  // Runs `query(Database&)` on the pool against what has been committed. See Runtime::in_background.
  template <class Query, class Done>
  void read(Query query, Done done) {
    runtime_.in_background([this, query = std::move(query)] { return query(*borrow_reader()); }, std::move(done));
  }

  // False from a failed commit until the next that succeeds.
  bool is_healthy() const { return healthy_; }

  // Call it now and then. While unhealthy, it makes a small write to find out whether storage works again.
  void check_recovery();

 private:
  void empty_log();
  void commit_gathered();
  void settle(bool stored);
  std::shared_ptr<Database> borrow_reader();

  Runtime& runtime_;
  std::filesystem::path file_;
  Database writer_;

  std::vector<Write> gathered_writes_;
  std::vector<Settled> gathered_callbacks_;
  std::vector<Settled> committing_callbacks_;
  bool busy_ = false;  // a commit is due or under way
  bool healthy_ = true;
  bool log_needs_emptying_ = false;

  std::mutex readers_mutex_;
  std::vector<std::unique_ptr<Database>> idle_readers_;
};

}  // namespace ludus::store
