#pragma once

#include "server/rooms/standings.hpp"
#include "server/school/reports/findings.hpp"
#include "server/store/classes.hpp"
#include "server/store/set_work.hpp"

namespace ludus::school {

// A stored attempt with its JSON read. It has no seat.
games::Attempt attempt_in(const store::AttemptRow& row);

// A result with its place in the whole class, as the podium had it.
struct PlacedResult : store::LessonResult {
  std::optional<int64_t> rank;  // nothing without a score
};

// What a class, or a part of it, got right and wrong. All who attended are in `by_pupil`. It is slow to make, and so is
// made on the pool.
struct Report : Findings {
  // Throws a `not_found` Refusal if the class had no such lesson or assignment.
  Report(store::Database& database, const store::Scope& scope);

  // The options of the games of that kind in which the weak skills went wrong, newest first. Practice has
  // the words of the class's syllabus.
  std::vector<Json> options_behind_weak_skills(store::Database& database, const std::string& game,
                                               const store::ClassRow& school_class) const;

  int64_t number_of(int64_t lesson) const;
  std::string title_of(int64_t assignment) const;

  std::map<std::string, int64_t> games_by_pupil;
  std::vector<PlacedResult> results;  // by activity, and best first

  // The scope's lesson and assignment do not narrow these.
  std::vector<store::HeldLesson> lessons;
  std::map<int64_t, Totals> by_lesson;
  std::vector<store::SetWork> homework;  // with practice

 private:
  void add_lessons(const store::Scope& scope);
  void add_homework(const store::Scope& scope);
  Occasion occasion_of(const store::AttemptRow& row) const;
  void add_results(const std::vector<store::LessonResult>& of_class, const std::optional<std::string>& only_pupil);

  std::map<int64_t, int64_t> lesson_numbers_;
  std::map<int64_t, WallTime> lesson_times_;
  std::map<int64_t, store::SetWork> work_by_id_;
};

}  // namespace ludus::school
