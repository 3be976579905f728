#pragma once

#include <coroutine>

#include "server/runtime/runtime.hpp"

namespace ludus {

// A request that waits for another thread, written as one coroutine. It must take its parameters by value, and after
// each `co_await` it must look again at whatever others may have changed meanwhile. In a unity build g++
// warns of a local variable whose type is a lambda, or is in an anonymous namespace.
class [[nodiscard]] SlowRequest {
 public:
  // It is called in the task in which the request ends, with a function that throws whatever the request threw.
  using Done = std::function<void(const Task& outcome)>;

  struct promise_type {  // NOLINT(readability-identifier-naming): the language chooses the name
    Done done;
    std::weak_ptr<void> frame;
    std::exception_ptr error;

    SlowRequest get_return_object() { return SlowRequest(Handle::from_promise(*this)); }
    // NOLINTBEGIN(readability-convert-member-functions-to-static): the compiler calls them on the promise
    std::suspend_always initial_suspend() const { return {}; }
    std::suspend_always final_suspend() const noexcept { return {}; }
    void return_void() const {}
    // NOLINTEND(readability-convert-member-functions-to-static)
    void unhandled_exception() { error = std::current_exception(); }
  };
  using Handle = std::coroutine_handle<promise_type>;

  void run(Done done) const {
    const Handle handle = Handle::from_address(frame_.get());
    handle.promise().done = std::move(done);
    resume(handle);
  }

 private:
  template <class Value>
  friend class Awaited;

  explicit SlowRequest(Handle handle)
      : frame_(handle.address(), [](void* address) { Handle::from_address(address).destroy(); }) {
    handle.promise().frame = frame_;
  }

  static void resume(Handle handle) {
    handle.resume();
    if (!handle.done()) return;
    handle.promise().done([&error = handle.promise().error] {
      if (error) std::rethrow_exception(error);
    });
  }

  // The work that is awaited owns the coroutine too, so work that is dropped leaks nothing.
  std::shared_ptr<void> frame_;
};

// Work that calls back in a later task of the main thread. `co_await` gives a future with its value or its exception.
// Give it a name before awaiting it, since g++ 12 destroys some temporaries in a `co_await` twice.
template <class Value>
class Awaited {
 public:
  using Callback = std::function<void(std::future<Value>)>;

  explicit Awaited(std::function<void(Callback)> begin) : begin_(std::move(begin)) {}

  // The request goes on at once with a value that needs no work.
  static Awaited ready(Value value) {
    Awaited awaited(nullptr);
    std::promise<Value> promise;
    promise.set_value(std::move(value));
    awaited.result_ = promise.get_future();
    return awaited;
  }

  bool await_ready() const { return result_.valid(); }
  void await_suspend(SlowRequest::Handle handle) {
    begin_([this, handle, frame = handle.promise().frame.lock()](std::future<Value> result) {
      result_ = std::move(result);
      SlowRequest::resume(handle);
    });
  }
  std::future<Value> await_resume() { return std::move(result_); }

 private:
  std::function<void(Callback)> begin_;
  std::future<Value> result_;
};

}  // namespace ludus
