// When a lesson is at rest, and when it closes by itself.

#include <algorithm>

#include "server/school/school.hpp"

namespace ludus::school {
namespace {

// How stale the stored times may be.
constexpr std::chrono::minutes precision_of_use{5};

}  // namespace

WallTime School::last_used(const Lesson& lesson) const {
  WallTime latest = lesson.changed;
  for (const rooms::Room* table : tables(lesson)) latest = std::max(latest, table->last_move());
  return latest;
}

bool School::is_at_rest(const Lesson& lesson) const {
  return runtime_.wall_time() - last_used(lesson) >= time_until_rest;
}

// Stores, now and then, who is there and when they last moved.
LessonPtr School::note_attendance(const LessonPtr& lesson) {
  const WallTime now = runtime_.wall_time();
  if (now - lesson->attended < precision_of_use) return lesson;
  std::vector<Place> connected = present(*lesson);
  std::erase_if(connected, [](const Place& place) { return !place.occupant().is_connected(); });
  const WallTime attended = connected.empty() ? std::max(watched_[lesson->code], last_used(*lesson)) : now;
  if (attended <= lesson->attended) return lesson;

  Lesson changed = *lesson;
  changed.changed = last_used(*lesson);
  changed.attended = attended;
  for (const Place& place : connected) changed.attendees.at(place.occupant().pupil).seen = now;
  return put(std::move(changed));
}

void School::tick() {
  if (!store_.is_healthy()) return;
  erasure_.tick();
  forget_old_knocks();
  // Nobody could attend while the server was down or asleep, so even a lesson that is overdue waits a little.
  const WallTime now = runtime_.wall_time();
  const Millis clock_gap = now.time_since_epoch() - runtime_.now().time_since_epoch();
  if (clock_gap - std::exchange(clock_gap_, clock_gap) > precision_of_use) awake_since_ = now;
  const bool may_close = now - awake_since_ >= rooms::wait_after_restart;

  std::vector<LessonPtr> open;
  for (const auto& [code, lesson] : lessons()) open.push_back(lesson);
  for (const LessonPtr& lesson : open) {
    const LessonPtr noted = note_attendance(lesson);
    if (may_close && now - std::max(noted->attended, noted->changed) >= rooms::wait_for_anybody) {
      end_lesson(*noted);
    } else {
      seat_those_waiting(*noted);
    }
  }
}

}  // namespace ludus::school
