#pragma once

#include "server/store/classes.hpp"

// How far a class has got with the homework that is on hand.
namespace ludus::store {

struct DueWork {
  int64_t id = 0;
  std::string title;
  std::string options;  // JSON
  WallTime set{};
  WallTime due{};
  int64_t started = 0;  // pupils, with those who are done
  int64_t done = 0;
};

// The first few assignments of the class's present year that are due after that time, by due date.
std::vector<DueWork> load_due_work(Database& database, const ClassRow& school_class, WallTime after, int64_t most);

}  // namespace ludus::store
