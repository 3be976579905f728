#include "server/store/wiper.hpp"

#include <spdlog/spdlog.h>

#include "server/store/erased_ids.hpp"
#include "server/store/unused_bytes.hpp"

namespace ludus::store {
namespace {

constexpr int64_t pages_in_a_step = 4096;

}  // namespace

void Wiper::start() {
  next_ = 0;
  ++starts_;
  resume();
}

void Wiper::resume() {
  if (!next_ || std::exchange(is_stepping_, true)) return;
  runtime_.on_writer([this, page = *next_, starts = starts_] {
    runtime_.on_main([this, page, starts, next = step_from(page)] {
      is_stepping_ = false;
      if (starts != starts_) return resume();
      next_ = next;
      if (next && next != page) return resume();
      if (next) return;
      for (const Task& task : std::exchange(waiting_, {})) task();
    });
  });
}

void Wiper::when_done(Task task) {
  if (!next_) return task();
  waiting_.push_back(std::move(task));
}

// Returns the same page if it cannot go on yet.
Wiper::NextPage Wiper::step_from(int64_t page) {
  NextPage next = page;
  try {
    if (is_damaged_) return page;
    if (page == 0) ErasedIds::in(writer_).add_beside(file_);
    if (!writer_.try_emptying_log()) return page;
    writer_.transaction([&] {
      // Another program may have written since.
      if (!has_log(file_)) next = wipe_unused_bytes(writer_, page, pages_in_a_step);
    });
    has_warned_ = false;
  } catch (const std::exception& error) {
    if (!std::exchange(has_warned_, true)) {
      spdlog::warn("Cannot finish an erasure in {}: {}. The server keeps trying.", file_.string(), error.what());
    }
  }
  return next;
}

}  // namespace ludus::store
