#pragma once

#include <memory>
#include <vector>

#include "server/net/awake_clock.hpp"
#include "server/runtime/runtime.hpp"

namespace boost::asio {
class io_context;
}  // namespace boost::asio

namespace ludus::net {

// The real threads and clocks. `now` stands still while the process is stopped or the machine sleeps.
class EventLoop final : public Runtime {
 public:
  EventLoop();
  ~EventLoop() override;

  void on_main(Task task) override;
  void on_main_after(Millis delay, Task task) override;
  void on_writer(Task task) override;
  void on_pool(Pool pool, Task task) override;
  Instant now() const override;
  WallTime wall_time() const override;

  void every(Millis interval, Task task);

  // Runs the task on the main thread each time that `now` has stood still, and tells it for how long.
  void on_waking(std::function<void(Millis slept)> task);

  // The task runs on SIGINT, SIGTERM and SIGHUP. If the process still runs four seconds after one, it is ended with
  // status 0.
  void on_stop_signal(Task task);

  // Makes the calling thread the main one until `stop`. When it returns or throws, the other threads have ended.
  void run();
  void stop();

  boost::asio::io_context& context();

 private:
  struct Threads;

  void pulse();

  mutable AwakeClock clock_;  // connections read it as they end with the threads
  std::vector<std::function<void(Millis)>> on_waking_;
  std::unique_ptr<Threads> threads_;
};

}  // namespace ludus::net
