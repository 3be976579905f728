#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <mutex>
#include <vector>

#include "server/runtime/slow_request.hpp"
#include "server/store/wiper.hpp"

namespace ludus::store {

// A sync costs the CPU as much as several moves. So writes that gathered behind a commit wait for more, until this long
// after it began. A write on a quiet server waits for nothing.
inline constexpr Millis busy_commit_interval{10};

// The database as the main thread uses it: writes are gathered into group commits on the writer thread, and reads run
// on the pool. All that one task of the main thread writes goes into one transaction.
class Store {
 public:
  // Runs on the writer thread, so it must own plain copies of what it uses.
  using Write = std::function<void(Database&)>;
  using Settled = std::function<void(bool stored)>;
  using CommitObserver = std::function<void(std::chrono::steady_clock::duration time, bool stored)>;

  // Opens and checks the file. If it needs migrating, a copy is made first. It then carries out any erasures in the
  // list beside it that it has not had. Throws StorageError.
  Store(Runtime& runtime, std::filesystem::path file);

  // Start-up loads from it, before the first `write`.
  Database& database() { return writer_; }
  const std::filesystem::path& file() const { return file_; }

  // Runs such loading. SQLite checks the structure of a file, but a changed byte in a row shows only when it is read.
  // So whatever the work throws becomes Damage, unless the machine is at fault.
  template <class Work>
  auto loading(const Work& work) -> decltype(work()) {
    try {
      return work();
    } catch (...) {
      blame_the_file();
    }
  }

  void write(Write write);

  // Calls back once all that has been written so far is on disk, or at once if it already is. Callbacks run in the
  // order given. When a commit fails, all later writes fail with it, since they may rest on it; the callbacks then run
  // last to first, so that each can undo its own change. A callback that is told of a failure must not write.
  void when_settled(Settled callback);

  // This write adds to the erased ids. Once it is stored, the files are wiped of what it has deleted.
  void erase(Write write);
  void when_wiped(Task task) { wiper_.when_done(std::move(task)); }
  void after_each_erasure(Task observer) { erasure_observer_ = std::move(observer); }

  // Runs `query(Database&)` on the pool against what has been committed. See Runtime::in_background.
  template <class Query, class Done>
  void read(Query query, Done done, Pool pool = Pool::school) {
    auto work = [this, query = std::move(query)] {
      return watching_for_damage([&] { return query(*borrow_reader()); });
    };
    runtime_.in_background(std::move(work), std::move(done), pool);
  }

  // A SlowRequest awaits this instead.
  template <class Query>
  auto reading(Query query, Pool pool = Pool::school) {
    return Awaited<std::invoke_result_t<Query, Database&>>(
        [this, query, pool](auto done) { this->read(query, std::move(done), pool); });
  }

  // Any thread's work on the file goes through this. Once damage has been found, nothing more is written.
  template <class Work>
  auto watching_for_damage(const Work& work) {
    try {
      return work();
    } catch (const Damage& damage) {
      report(damage);
      throw;
    }
  }

  // It is false from a failed commit until the next that succeeds, and for good after damage.
  bool is_healthy() const { return !failure_ && !is_damaged_; }

  // What is wrong: the above, or a commit that is taking far too long.
  std::optional<std::string> trouble() const;

  // Calls back once `trouble` is up to date. On an idle server, that takes a small write.
  void examine(Task done);

  void after_each_commit(CommitObserver observer) { commit_observer_ = std::move(observer); }

  // Call it now and then. While unhealthy, it makes a small write to find out whether storage works again.
  void check_recovery();

 private:
  [[noreturn]] void blame_the_file();
  void report(const Damage& damage);
  void note_outcome(std::optional<std::string> failure);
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
  std::optional<std::string> failure_;
  std::atomic<bool> is_damaged_ = false;
  Instant last_commit_begun_;
  CommitObserver commit_observer_;
  Task erasure_observer_;
  bool may_need_wiping_ = false;
  Wiper wiper_{runtime_, writer_, file_, is_damaged_};

  std::mutex readers_mutex_;
  std::vector<std::unique_ptr<Database>> idle_readers_;
};

}  // namespace ludus::store
