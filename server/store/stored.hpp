#pragma once

#include <map>
#include <memory>
#include <string>

#include "server/store/store.hpp"

namespace ludus::store {

// Queues the write, and gives the value for the caller to change to match. The change holds at once, and the value is
// put back if the commit fails. The pointer is kept until then.
template <class Pointer>
auto& change(Store& store, const Pointer& value, Store::Write write) {
  store.write(std::move(write));
  store.when_settled([value, before = *value](bool stored) {
    if (!stored) *value = before;
  });
  return *value;
}

// A value in memory that mirrors the database. It changes only together with a write, as above.
template <class Value>
class Stored {
 public:
  explicit Stored(Store& store, Value value = {}) : store_(store), value_(std::move(value)) {}

  const Value& operator*() const { return value_; }
  const Value* operator->() const { return &value_; }

  // Start-up fills it with what is already on disk.
  Value& loading() { return value_; }

  Value& change(Store::Write write) { return store::change(store_, &value_, std::move(write)); }

  // A map or a set is too big to copy, so the caller names the keys whose entries it will change.
  Value& change_at(std::vector<std::string> keys, Store::Write write) {
    Value before;
    for (const std::string& key : keys) {
      if (const auto entry = value_.find(key); entry != value_.end()) before.insert(*entry);
    }
    store_.write(std::move(write));
    store_.when_settled([this, changed = std::move(keys), entries = std::move(before)](bool stored) {
      if (stored) return;
      for (const std::string& key : changed) value_.erase(key);
      value_.insert(entries.begin(), entries.end());
    });
    return value_;
  }

 private:
  Store& store_;
  Value value_;
};

// Stored values by key. They never change in place, so a request or another thread can keep one.
template <class Value>
class Registry {
 public:
  using Ptr = std::shared_ptr<const Value>;

  explicit Registry(Store& store) : by_key_(store) {}

  const auto& all() const { return *by_key_; }

  Ptr find(std::string_view key) const {
    const auto found = by_key_->find(key);
    return found == by_key_->end() ? nullptr : found->second;
  }

  void load(const std::string& key, Value value) { by_key_.loading()[key] = std::make_shared<Value>(std::move(value)); }

  Ptr put(const std::string& key, Value value, Store::Write write) {
    return by_key_.change_at({key}, std::move(write))[key] = std::make_shared<Value>(std::move(value));
  }

  void erase(const std::string& key, Store::Write write) { by_key_.change_at({key}, std::move(write)).erase(key); }

 private:
  Stored<std::map<std::string, Ptr, std::less<>>> by_key_;
};

}  // namespace ludus::store
