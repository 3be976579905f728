#pragma once

#include "server/school/lessons/door.hpp"
#include "server/school/teams/line_up.hpp"

namespace ludus::school {

// What is left out stays as it is.
struct LessonChange {
  std::optional<bool> is_locked;
  std::optional<bool> is_paused;
  std::optional<bool> shows_standings;
  Regrouping regrouping;
};

// Opens, changes and ends lessons. It knows when one is at rest, and ends one that nobody attends.
class Timetable {
 public:
  Timetable(Lessons& lessons, Knocks& knocks, const Usher& usher, const Door& door);

  // A class keeps its open lesson, unless that is at rest.
  LessonPtr open(const std::string& class_id);

  // It waits only if it deals teams. Throws a Refusal.
  SlowRequest change(LessonPtr asked_in, LessonChange asked) const;
  void end(const Lesson& lesson);

  bool is_at_rest(const Lesson& lesson) const { return lessons_.now() - last_used(lesson) >= time_until_rest; }
  void note_watched(const Lesson& lesson) { watched_[lesson.code] = lessons_.now(); }
  void tick();

 private:
  WallTime last_used(const Lesson& lesson) const;
  LessonPtr note_attendance(const LessonPtr& lesson);
  Millis clock_gap() const;

  Lessons& lessons_;
  Knocks& knocks_;
  const Usher& usher_;
  const Door& door_;
  int64_t last_id_;
  std::map<std::string, WallTime> watched_;  // by code
  WallTime awake_since_ = lessons_.now();
  Millis last_clock_gap_ = clock_gap();
};

}  // namespace ludus::school
