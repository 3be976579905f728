#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

BOOST_DEFINE_ENUM_CLASS(GoalUnit, right, games, minutes)

struct HomeworkGoal {
  GoalUnit unit = GoalUnit::games;
  int64_t count = 1;
};
BOOST_DESCRIBE_STRUCT(HomeworkGoal, (), (unit, count))

struct AssignmentRow {
  int64_t id = 0;
  std::string class_id;
  int64_t year = 0;
  std::string title;
  std::string game;
  std::string options;  // JSON
  HomeworkGoal goal;
  WallTime set{};
  WallTime due{};
};

// These leave practice out. A year's are by due date.
std::vector<AssignmentRow> load_assignments(Database& database, const std::string& class_id, int64_t year);
std::optional<AssignmentRow> find_assignment(Database& database, const std::string& class_id, int64_t id);
int64_t count_assignments(Database& database, const std::string& class_id, int64_t year);

int64_t insert_assignment(Database& database, const AssignmentRow& assignment);  // gives its id
void save_title_and_due(Database& database, const AssignmentRow& assignment);
void delete_assignment(Database& database, int64_t id);  // with all the work on it

// The id under which a class's practice is stored. If there is none yet, the first gives 0 and the second makes it.
int64_t find_practice(Database& database, const std::string& class_id);
int64_t practice_of_class(Database& database, const std::string& class_id, const std::string& game, WallTime now);

}  // namespace ludus::store
