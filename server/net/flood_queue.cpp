#include "server/net/flood_queue.hpp"

namespace ludus::net {

void FloodQueue::join(Task request) {
  waiting_.push_back(std::move(request));
  if (!std::exchange(is_slice_due_, true)) runtime_.on_main([this] { run_slice(); });
}

// A slice ends with the millisecond in which it began.
void FloodQueue::run_slice() {
  for (const Instant start = runtime_.now(); !waiting_.empty() && runtime_.now() == start;) {
    const Task request = std::move(waiting_.front());
    waiting_.pop_front();
    request();
  }
  is_slice_due_ = !waiting_.empty();
  if (is_slice_due_) runtime_.on_main([this] { run_slice(); });
}

}  // namespace ludus::net
