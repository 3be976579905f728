#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace ludus::client {

using Task = std::function<void()>;

// How other threads hand work to the main one. They share it, so it is safe to post to after the loop has gone.
class Mailbox {
 public:
  Mailbox();
  Mailbox(const Mailbox&) = delete;
  Mailbox& operator=(const Mailbox&) = delete;
  ~Mailbox();

  void post(Task task);
  std::vector<Task> take_all();

  // Readable while there is mail.
  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
  std::mutex mutex_;
  std::vector<Task> tasks_;
};

// What came of some work in the background.
template <class Value>
struct Fetched {
  Value value = Value();
  std::string problem;  // a sentence; empty if all went well
};

// The main thread's one place to wait. All state of the client lives on that thread; anything that can block runs on
// another and posts its outcome here.
//
// This is poll and not Asio, which would make standard input non-blocking for the user's shell too.
class EventLoop {
 public:
  EventLoop() = default;
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop();

  const std::shared_ptr<Mailbox>& mailbox() const { return mailbox_; }

  // Runs `work` on a thread of its own, and then the task that it returns on the main thread.
  void in_background(std::function<Task()> work);

  // The same for work that gives a value or throws. `done` is given the Fetched value.
  template <class Work, class Done>
  void fetch(Work work, Done done) {
    in_background([work = std::move(work), done = std::move(done)]() mutable -> Task {
      Fetched<decltype(work())> fetched;
      try {
        fetched.value = work();
      } catch (const std::exception& error) {
        fetched.problem = error.what();
      }
      return [then = std::move(done), outcome = std::move(fetched)] { then(outcome); };
    });
  }

  // The task runs inside `wait`, so it may do anything. Only one loop at a time can watch signals.
  void on_signal(int number, Task task);

  enum class Input : uint8_t { none, ready, gone };

  // Sleeps until there is mail, a signal or input, or the time is up, and runs the tasks that are due.
  // A negative descriptor is not watched.
  Input wait(int input_descriptor, std::optional<std::chrono::milliseconds> timeout = std::nullopt);

 private:
  std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
  std::map<int, Task> signal_tasks_;
};

}  // namespace ludus::client
