#pragma once

#include <utility>

#include "server/games/library.hpp"
#include "server/store/store.hpp"

namespace ludus::words {

// The words that new deals and moves are judged by.
class CurrentLibrary {
 public:
  CurrentLibrary(store::Store& store, games::Library library) : store_(store), library_(std::move(library)) {}

  const games::Library& operator*() const { return library_; }
  const games::Library* operator->() const { return &library_; }

  // For what is already on disk, at start-up.
  void load(games::Library library) { library_ = std::move(library); }

  // The change holds at once, and is undone if the write fails.
  void change(games::Library library, store::Store::Write write) {
    store_.write(std::move(write));
    store_.when_settled([this, before = std::exchange(library_, std::move(library))](bool stored) {
      if (!stored) library_ = before;
    });
  }

 private:
  store::Store& store_;
  games::Library library_;
};

}  // namespace ludus::words
