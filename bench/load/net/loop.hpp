#pragma once

#include <utility>  // Boost 1.81's awaitable.hpp needs it first

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <chrono>
#include <functional>
#include <vector>

namespace ludus::load {

namespace asio = boost::asio;
using Clock = std::chrono::steady_clock;

// g++ 12 miscompiles a braced list inside a co_await expression, so such arguments get a name first.
template <class Result = void>
using Task = asio::awaitable<Result>;

// The calling thread's event loop.
asio::io_context& loop();

// Runs the loop until the task ends. Throws what it, or any spawned task, throws.
void run(Task<> task);

void spawn(Task<> task);
Task<> all_of(std::vector<Task<>> tasks);
Task<> sleep_for(Clock::duration time);

// A condition variable for tasks.
class Signal {
 public:
  void notify() { timer_.cancel(); }
  Task<> wait();
  Task<> until(std::function<bool()> holds);

 private:
  asio::steady_timer timer_{loop(), Clock::time_point::max()};
};

}  // namespace ludus::load
