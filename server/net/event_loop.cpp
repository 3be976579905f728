#include "server/net/event_loop.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

namespace ludus::net {

namespace asio = boost::asio;

namespace {

constexpr size_t pool_threads = 2;

void repeat(const std::shared_ptr<asio::steady_timer>& timer, Millis interval, Task task) {
  timer->expires_after(interval);
  timer->async_wait([timer, interval, task = std::move(task)](boost::system::error_code error) mutable {
    if (error) return;
    task();
    repeat(timer, interval, std::move(task));
  });
}

}  // namespace

struct EventLoop::Threads {
  asio::io_context main{1};
  asio::signal_set stop_signals{main, SIGINT, SIGTERM};
  asio::thread_pool writer{1};
  asio::thread_pool pool{pool_threads};

  void end_workers() {
    pool.stop();
    pool.join();
    writer.join();
  }
};

EventLoop::EventLoop() : threads_(std::make_unique<Threads>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::on_main(Task task) { asio::post(threads_->main, std::move(task)); }

void EventLoop::on_writer(Task task) { asio::post(threads_->writer, std::move(task)); }

void EventLoop::on_pool(Task task) { asio::post(threads_->pool, std::move(task)); }

Instant EventLoop::now() const { return std::chrono::floor<Millis>(std::chrono::steady_clock::now()); }

WallTime EventLoop::wall_time() const { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }

void EventLoop::every(Millis interval, Task task) {
  repeat(std::make_shared<asio::steady_timer>(threads_->main), interval, std::move(task));
}

void EventLoop::on_stop_signal(Task task) {
  threads_->stop_signals.async_wait([task = std::move(task)](boost::system::error_code error, int) {
    if (!error) task();
  });
}

void EventLoop::run() {
  const std::unique_ptr<Threads, void (*)(Threads*)> guard(threads_.get(), [](Threads* all) { all->end_workers(); });
  threads_->main.run();
}

void EventLoop::stop() { threads_->main.stop(); }

asio::io_context& EventLoop::context() { return threads_->main; }

}  // namespace ludus::net
