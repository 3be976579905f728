#pragma once

#include <algorithm>
#include <list>
#include <mutex>

namespace ludus {

// Keeps the last few values that were slow to make. Any thread can use it.
template <class Key, class Value, size_t Most>
class RecentlyUsed {
 public:
  // The lock is not held while a value is made, so that nobody waits for another's.
  template <class Make>
  Value find_or_make(const Key& key, const Make& make) {
    {
      const std::scoped_lock lock(mutex_);
      if (const auto found = std::ranges::find(latest_, key, &Entry::first); found != latest_.end()) {
        latest_.splice(latest_.begin(), latest_, found);
        return found->second;
      }
    }
    Value made = make();
    const std::scoped_lock lock(mutex_);
    latest_.emplace_front(key, made);
    if (latest_.size() > Most) latest_.pop_back();
    return made;
  }

 private:
  using Entry = std::pair<Key, Value>;

  std::mutex mutex_;
  std::list<Entry> latest_;  // newest first
};

}  // namespace ludus
