#include "client-cli/net/event_loop.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

namespace ludus::client {
namespace {

std::array<std::atomic<bool>, NSIG> signals_caught;
std::atomic<int> descriptor_to_wake = -1;

void note_signal(int number) {
  const int saved_errno = errno;
  signals_caught[number] = true;
  ::eventfd_write(descriptor_to_wake, 1);
  errno = saved_errno;
}

}  // namespace

Mailbox::Mailbox() : descriptor_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "Cannot wait for events");
}

Mailbox::~Mailbox() { ::close(descriptor_); }

void Mailbox::post(Task task) {
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(task));
  ::eventfd_write(descriptor_, 1);
}

std::vector<Task> Mailbox::take_all() {
  const std::scoped_lock lock(mutex_);
  eventfd_t ignored = 0;
  ::eventfd_read(descriptor_, &ignored);
  return std::exchange(tasks_, {});
}

EventLoop::~EventLoop() {
  for (const auto& [number, task] : signal_tasks_) std::signal(number, SIG_DFL);
}

void EventLoop::in_background(std::function<Task()> work) {
  // Detached, so that a slow server cannot hold up the user who wants to quit.
  std::thread([mailbox = mailbox_, work = std::move(work)] { mailbox->post(work()); }).detach();
}

void EventLoop::on_signal(int number, Task task) {
  signal_tasks_[number] = std::move(task);
  descriptor_to_wake = mailbox_->descriptor();
  struct sigaction action = {};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESTART;
  ::sigaction(number, &action, nullptr);
}

EventLoop::Input EventLoop::wait(int input_descriptor, std::optional<std::chrono::milliseconds> timeout) {
  std::array watched{pollfd{.fd = input_descriptor, .events = POLLIN},
                     pollfd{.fd = mailbox_->descriptor(), .events = POLLIN}};
  ::poll(watched.data(), watched.size(), timeout ? static_cast<int>(timeout->count()) : -1);
  for (const Task& task : mailbox_->take_all()) task();
  for (const auto& [number, task] : signal_tasks_) {
    if (signals_caught[number].exchange(false)) task();
  }
  if (watched[0].revents & (POLLHUP | POLLERR | POLLNVAL)) return Input::gone;
  return (watched[0].revents & POLLIN) ? Input::ready : Input::none;
}

}  // namespace ludus::client
