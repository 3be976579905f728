#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/store/results.hpp"
#include "server/store/store.hpp"

namespace ludus::hosting {

class RankedDirector;

// Stores results, and keeps true the places in the top tens that rooms show. A place changes in the same commit as the
// table does.
class TopTens {
 public:
  explicit TopTens(store::Store& store) : store_(store) {}

  // The results are of the room's game. The writer fills in the places that the game's results then have.
  std::shared_ptr<store::BoardRanks> enter(RankedDirector& director, std::vector<store::ResultRow> results);

  // The room has a place, or may be about to take one.
  void watch(RankedDirector& director);

  // Call it after a write that takes results off a table, or puts them on one.
  void follow_change();

 private:
  using Watchers = std::map<int64_t, std::weak_ptr<RankedDirector>>;  // by game

  void add_watchers_of(const std::string& class_id, Watchers& found);
  void update_places(Watchers watchers, std::shared_ptr<const store::BoardRanks> if_any_of);
  void keep_to_limit(size_t new_results);

  store::Store& store_;
  std::map<std::string, Watchers> by_class_;  // the class is empty outside lessons
  size_t results_since_limit_ = 0;
};

}  // namespace ludus::hosting
