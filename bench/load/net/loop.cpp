#include "bench/load/net/loop.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace ludus::load {
namespace {

void spawn_then(Task<> task, std::function<void()> done) {
  asio::co_spawn(loop(), std::move(task), [done = std::move(done)](const std::exception_ptr& error) {
    if (error) std::rethrow_exception(error);
    done();
  });
}

}  // namespace

asio::io_context& loop() {
  thread_local asio::io_context context(1);
  return context;
}

void run(Task<> task) {
  spawn_then(std::move(task), [] { loop().stop(); });
  loop().restart();
  loop().run();
}

void spawn(Task<> task) {
  spawn_then(std::move(task), [] {});
}

Task<> all_of(std::vector<Task<>> tasks) {
  Signal ended;
  size_t running = tasks.size();
  for (Task<>& task : tasks) {
    spawn_then(std::move(task), [&] {
      if (--running == 0) ended.notify();
    });
  }
  while (running > 0) co_await ended.wait();
}

Task<> sleep_for(Clock::duration time) {
  asio::steady_timer timer(loop(), time);
  co_await timer.async_wait(asio::use_awaitable);
}

Task<> Signal::wait() {
  boost::system::error_code cancelled;
  co_await timer_.async_wait(asio::redirect_error(asio::use_awaitable, cancelled));
}

Task<> Signal::until(std::function<bool()> holds) {
  while (!holds()) co_await wait();
}

}  // namespace ludus::load
