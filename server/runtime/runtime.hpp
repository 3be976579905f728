#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <future>
#include <memory>
#include <utility>

namespace ludus {

using Millis = std::chrono::milliseconds;
using Instant = std::chrono::time_point<std::chrono::steady_clock, Millis>;
using WallTime = std::chrono::sys_time<Millis>;
using Task = std::function<void()>;

// Slow work has threads by whom it is for, so that no amount of one kind keeps another waiting.
enum class Pool {
  school,   // lessons, teachers, the admin, and players who come back
  rooms,    // deals, reviews and computer players outside lessons
  queries,  // what anybody can ask for over HTTP
  backups,
};

// The server's threads and clocks. Tests replace it with one that they step by hand.
class Runtime {
 public:
  virtual ~Runtime() = default;

  // These queue the task, and may be called from any thread.
  virtual void on_main(Task task) = 0;    // the thread that owns all rooms
  virtual void on_writer(Task task) = 0;  // the thread that writes to the database
  virtual void on_pool(Pool pool, Task task) = 0;

  // Only the main thread may call it. A test's runtime may run the task sooner.
  virtual void on_main_after(Millis delay, Task task) = 0;

  // It stands still while the process is stopped or the machine sleeps, and `wall_time` does not.
  virtual Instant now() const = 0;
  virtual WallTime wall_time() const = 0;

  // Runs `work` on a pool, then `done` on the main thread with a future that holds its value or its exception.
  // `done` is also destroyed there, so it may own what belongs to the main thread; `work` may not.
  template <class Work, class Done>
  void in_background(Work work, Done done, Pool pool = Pool::school) {
    auto job = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
    on_pool(pool, [this, job, done = std::make_shared<Done>(std::move(done))]() mutable {
      (*job)();
      on_main([job, done = std::move(done)] { (*done)(job->get_future()); });
    });
  }
};

}  // namespace ludus
