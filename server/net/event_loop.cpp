#include "server/net/event_loop.hpp"

#include <spdlog/spdlog.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <csignal>
#include <ctime>

namespace ludus::net {

namespace asio = boost::asio;

namespace {

// An import or a hung disk must not hold up a stop. All that was acknowledged is stored, so leaving loses nothing.
constexpr std::chrono::seconds stop_time{4};

void repeat(const std::shared_ptr<asio::steady_timer>& timer, Millis interval, Task task) {
  timer->expires_after(interval);
  timer->async_wait([timer, interval, task = std::move(task)](boost::system::error_code error) mutable {
    if (error) return;
    task();
    repeat(timer, interval, std::move(task));
  });
}

void leave_now(boost::system::error_code error) {
  if (error) return;
  spdlog::warn("Stopped without waiting for work that was under way. Nothing acknowledged is lost.");
  std::_Exit(EXIT_SUCCESS);
}

// Unlike steady_clock, this goes on while the machine sleeps, so that every kind of sleep shows as a gap.
Millis time_since_boot() {
  timespec time{};
  ::clock_gettime(CLOCK_BOOTTIME, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::floor<Millis>(std::chrono::nanoseconds(time.tv_nsec));
}

bool is_ignored(int signal) {
  struct sigaction action = {};
  return ::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

struct EventLoop::Threads {
  asio::io_context main{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};  // other threads only post to it
  asio::thread_pool writer{1};
  std::array<asio::thread_pool, 4> pools{asio::thread_pool(2), asio::thread_pool(2), asio::thread_pool(1),
                                         asio::thread_pool(1)};  // in the order of Pool

  // Signals have a thread to themselves, since the main one is busy during start-up and shutdown.
  asio::thread_pool watcher{1};
  asio::signal_set stop_signals{watcher, SIGINT, SIGTERM};
  asio::steady_timer stop_deadline{watcher};
  Task on_stop;

  Threads() {
    // Whoever starts the server with nohup wants it to outlive its terminal.
    if (!is_ignored(SIGHUP)) stop_signals.add(SIGHUP);
    stop_signals.async_wait([this](boost::system::error_code error, int) {
      if (error) return;
      asio::post(main, [this] {
        if (on_stop) on_stop();
      });
      stop_deadline.expires_after(stop_time);
      stop_deadline.async_wait(leave_now);
    });
  }

  ~Threads() {
    watcher.stop();
    watcher.join();
  }

  void end_workers() {
    for (asio::thread_pool& pool : pools) pool.stop();
    for (asio::thread_pool& pool : pools) pool.join();
    writer.join();
  }
};

EventLoop::EventLoop() : clock_(time_since_boot()), threads_(std::make_unique<Threads>()) {
  every(AwakeClock::pulse, [this] { pulse(); });
}

EventLoop::~EventLoop() = default;

void EventLoop::on_main(Task task) { asio::post(threads_->main, std::move(task)); }

void EventLoop::on_main_after(Millis delay, Task task) {
  const auto timer = std::make_shared<asio::steady_timer>(threads_->main, delay);
  timer->async_wait([timer, task = std::move(task)](boost::system::error_code error) {
    if (!error) task();
  });
}

void EventLoop::on_writer(Task task) { asio::post(threads_->writer, std::move(task)); }

void EventLoop::on_pool(Pool pool, Task task) {
  asio::post(threads_->pools.at(static_cast<size_t>(pool)), std::move(task));
}

Instant EventLoop::now() const { return clock_.read(time_since_boot()); }

WallTime EventLoop::wall_time() const { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }

void EventLoop::every(Millis interval, Task task) {
  repeat(std::make_shared<asio::steady_timer>(threads_->main), interval, std::move(task));
}

void EventLoop::on_waking(std::function<void(Millis)> task) { on_waking_.push_back(std::move(task)); }

void EventLoop::pulse() {
  clock_.read(time_since_boot());
  const Millis slept = clock_.take_time_slept();
  if (slept == Millis()) return;
  for (const auto& task : on_waking_) task(slept);
}

void EventLoop::on_stop_signal(Task task) { threads_->on_stop = std::move(task); }

void EventLoop::run() {
  const std::unique_ptr<Threads, void (*)(Threads*)> guard(threads_.get(), [](Threads* all) { all->end_workers(); });
  threads_->main.run();
}

void EventLoop::stop() { threads_->main.stop(); }

asio::io_context& EventLoop::context() { return threads_->main; }

}  // namespace ludus::net
