#pragma once

#include <map>
#include <memory>
#include <string>

#include "server/store/store.hpp"

namespace ludus::school {

// Values by key that never change in place. A change holds at once, and is undone if its commit fails.
template <class Value>
class Registry {
 public:
  using Ptr = std::shared_ptr<const Value>;

  explicit Registry(store::Store& store) : store_(store) {}

  const std::map<std::string, Ptr, std::less<>>& all() const { return by_key_; }

  Ptr find(std::string_view key) const {
    const auto found = by_key_.find(key);
    return found == by_key_.end() ? nullptr : found->second;
  }

  // For what is already on disk, at start-up.
  void load(const std::string& key, Value value) { set(key, std::make_shared<Value>(std::move(value))); }

  Ptr put(const std::string& key, Value value, store::Store::Write write) {
    Ptr kept = std::make_shared<Value>(std::move(value));
    change(key, kept, std::move(write));
    return kept;
  }

  void erase(const std::string& key, store::Store::Write write) { change(key, nullptr, std::move(write)); }

 private:
  void change(const std::string& key, Ptr value, store::Store::Write write) {
    store_.write(std::move(write));
    store_.when_settled([this, key, before = find(key)](bool stored) {
      if (!stored) set(key, before);
    });
    set(key, std::move(value));
  }

  void set(const std::string& key, Ptr value) {
    if (value) {
      by_key_[key] = std::move(value);
    } else {
      by_key_.erase(key);
    }
  }

  store::Store& store_;
  std::map<std::string, Ptr, std::less<>> by_key_;
};

}  // namespace ludus::school
