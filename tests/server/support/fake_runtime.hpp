#pragma once

#include <deque>
#include <optional>

#include "server/runtime/runtime.hpp"

namespace ludus::test {

// One thread plays all the server's threads, and time moves only when the test says so.
class FakeRuntime final : public Runtime {
 public:
  void on_main(Task task) override { main_.push_back(std::move(task)); }
  void on_main_after(Millis delay, Task task) override {
    delays.push_back(delay);
    on_main(std::move(task));
  }
  void on_writer(Task task) override { writer_.push_back(std::move(task)); }
  void on_pool(Pool pool, Task task) override { (pool == jammed_pool ? jammed_ : pool_).push_back(std::move(task)); }
  Instant now() const override { return Instant(elapsed_); }
  WallTime wall_time() const override { return start_ + elapsed_; }

  void pass(Millis time) { elapsed_ += time; }
  void set_wall_time(WallTime time) { start_ = time - elapsed_; }

  // While held, commits do not happen: the disk is slow.
  void hold_writer(bool held) { writer_held_ = held; }

  void run_until_idle() {
    while (run_one(main_) || (!pool_held_ && run_one(pool_)) || (!writer_held_ && run_one(writer_))) {
    }
  }

  // While held, work on the pool does not finish.
  void hold_pool(bool held) { pool_held_ = held; }

  // Lets the commit under way reach the disk, without the main thread hearing of it.
  void run_writer_only() { run_one(writer_); }

  void discard_tasks() { main_ = writer_ = pool_ = jammed_ = {}; }

  // Work that goes to this pool never runs.
  std::optional<Pool> jammed_pool;

  // What `on_main_after` was asked for. It does not wait.
  std::vector<Millis> delays;

 private:
  static bool run_one(std::deque<Task>& tasks) {
    if (tasks.empty()) return false;
    const Task task = std::move(tasks.front());
    tasks.pop_front();
    task();
    return true;
  }

  std::deque<Task> main_;
  std::deque<Task> writer_;
  std::deque<Task> pool_;
  std::deque<Task> jammed_;
  bool writer_held_ = false;
  bool pool_held_ = false;
  Millis elapsed_{};
  WallTime start_ = std::chrono::sys_days(std::chrono::year(2026) / 3 / 11) + std::chrono::hours(12);
};

}  // namespace ludus::test
