#pragma once

#include <memory>

#include "server/runtime/runtime.hpp"

namespace boost::asio {
class io_context;
}  // namespace boost::asio

namespace ludus::net {

// The real threads and clocks.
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

  // For SIGINT and SIGTERM. If the process still runs four seconds after one, it is ended with status 0.
  void on_stop_signal(Task task);

  // Makes the calling thread the main one until `stop`. When it returns or throws, the other threads have ended.
  void run();
  void stop();

  boost::asio::io_context& context();

 private:
  struct Threads;
  std::unique_ptr<Threads> threads_;
};

}  // namespace ludus::net
