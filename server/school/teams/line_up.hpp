#pragma once

#include "protocol/fields.hpp"
#include "server/school/lessons/lesson_rooms.hpp"

// Says who is in which team.
namespace ludus::school {

// What the teacher asks of a lesson's Grouping.
struct Regrouping {
  std::optional<size_t> teams;
  std::map<std::string, size_t> team_of;  // by pupil
  std::optional<bool> is_together;
  std::optional<int64_t> goal;

  static Regrouping read(const Fields& fields);  // throws a Refusal

  bool deals() const { return teams.value_or(0) > 0; }
};

// Changes a copy of the lesson whose rooms those are. A deal needs the accuracies. Throws a Refusal.
void regroup(Lesson& lesson, const LessonRooms& its, const Regrouping& asked,
             std::shared_ptr<const Accuracies> accuracies);

// Gives the pupil a team, if the lesson has teams and they have none. So nobody changes teams by joining again.
void place_in_team(Lesson& lesson, const LessonRooms& its, const std::string& pupil);

// These are in the lesson, or have a seat in its activity. The others keep their teams for when they come back.
std::set<std::string> team_members(const Lesson& lesson, const LessonRooms& its);

}  // namespace ludus::school
