#pragma once

#include <map>

#include "server/store/lessons.hpp"

// What the reports know of a class's homework and practice, in all its years.
namespace ludus::store {

struct SetWork {
  int64_t id = 0;
  std::string title;
  std::optional<WallTime> due;     // nothing for practice
  std::optional<WallTime> worked;  // the mean time of its attempts, which one late pupil hardly moves
  int64_t pupils = 0;
  int64_t right = 0;
  int64_t wrong = 0;
};

// Practice comes first, and the rest by due date. Only the scope's pupil narrows the figures.
std::vector<SetWork> load_set_work(Database& database, const Scope& scope);

std::optional<std::string> load_options_of_work(Database& database, int64_t assignment);

// How many games of homework and practice each pupil in the scope has finished.
std::map<std::string, int64_t> count_finished_games(Database& database, const Scope& scope);

}  // namespace ludus::store
