#include "server/school/lessons/timetable.hpp"

#include <algorithm>

#include "common/random/token.hpp"
#include "server/school/teams/accuracies.hpp"
#include "server/store/lessons.hpp"

namespace ludus::school {
namespace {

// The stored times may be this stale.
constexpr std::chrono::minutes precision_of_use{5};

Awaited<Accuracies> read_accuracies(store::Store& store, const std::string& class_id) {
  return store.reading([class_id](store::Database& db) { return Accuracies::load(db, class_id); });
}

}  // namespace

Timetable::Timetable(Lessons& lessons, Knocks& knocks, const Usher& usher, const Door& door)
    : lessons_(lessons),
      knocks_(knocks),
      usher_(usher),
      door_(door),
      last_id_(store::load_last_lesson_id(lessons.services().store.database())) {}

LessonPtr Timetable::open(const std::string& class_id) {
  LessonPtr earlier = lessons_.of_class(class_id);
  if (earlier && !is_at_rest(*earlier)) return earlier;
  const std::string code = lessons_.all_rooms().unused_code();
  if (earlier) end(*earlier);
  LessonPtr lesson = lessons_.save({.id = ++last_id_,
                                    .code = code,
                                    .class_id = class_id,
                                    .projector_key = code + '-' + new_token(),
                                    .started = lessons_.now(),
                                    .attended = lessons_.now()});
  lessons_.add_hall(*lesson).reseat(usher_.seating_for(*lesson, 0));
  return lesson;
}

SlowRequest Timetable::change(LessonPtr asked_in, LessonChange asked) const {
  std::shared_ptr<const Accuracies> accuracies;
  if (asked.regrouping.deals()) {
    auto reading = read_accuracies(lessons_.services().store, asked_in->class_id);
    std::future<Accuracies> outcome = co_await reading;
    accuracies = std::make_shared<Accuracies>(outcome.get());
  }

  const LessonPtr before = lessons_.still_open(*asked_in);
  const LessonRooms its = lessons_.rooms_of(*before);
  Lesson changed = *before;
  changed.is_locked = asked.is_locked.value_or(changed.is_locked);
  changed.is_paused = asked.is_paused.value_or(changed.is_paused);
  changed.shows_standings = asked.shows_standings.value_or(changed.shows_standings);
  if (changed.is_paused && !before->is_paused) its.require_anybody_playing();
  regroup(changed, its, asked.regrouping, std::move(accuracies));
  const LessonPtr lesson = lessons_.save(std::move(changed));
  usher_.refresh(*lesson);
  if (before->is_locked && !lesson->is_locked) {
    door_.try_knocks_again(*lesson, [](const Knock& knock) { return knock.reason == "door_locked"; });
  }
}

void Timetable::end(const Lesson& lesson) {
  for (rooms::Room* room : lessons_.rooms_of(lesson).all()) room->close(rooms::LeaveReason::closed);
  knocks_.send_all_away_at_end(lesson);
  watched_.erase(lesson.code);
  lessons_.erase(lesson);
}

WallTime Timetable::last_used(const Lesson& lesson) const {
  WallTime latest = lesson.changed;
  for (const rooms::Room* table : lessons_.rooms_of(lesson).tables()) {
    latest = std::max(latest, TableDirector::of(*table).last_move());
  }
  return latest;
}

// Now and then it stores who is there, and when they last moved.
LessonPtr Timetable::note_attendance(const LessonPtr& lesson) {
  const WallTime now = lessons_.now();
  if (now - lesson->attended < precision_of_use) return lesson;
  std::vector<LessonSeat> connected = lessons_.rooms_of(*lesson).present();
  std::erase_if(connected, std::not_fn(&LessonSeat::is_connected));
  const WallTime attended = connected.empty() ? std::max(watched_[lesson->code], last_used(*lesson)) : now;
  if (attended <= lesson->attended) return lesson;

  Lesson changed = *lesson;
  changed.changed = last_used(*lesson);
  changed.attended = attended;
  for (const LessonSeat& seat : connected) changed.attendees.at(seat.pupil()).seen = now;
  return lessons_.save_unused(std::move(changed));
}

// The gap between the two clocks grows while the server sleeps.
Millis Timetable::clock_gap() const {
  return lessons_.now().time_since_epoch() - lessons_.services().runtime.now().time_since_epoch();
}

void Timetable::tick() {
  // Nobody could attend while the server was down or asleep, so even a lesson that is overdue waits a little.
  const WallTime now = lessons_.now();
  const Millis gap = clock_gap();
  if (gap - std::exchange(last_clock_gap_, gap) > precision_of_use) awake_since_ = now;
  const bool may_close = now - awake_since_ >= rooms::wait_after_restart;

  for (const auto& [code, lesson] : std::map(lessons_.all())) {
    const LessonPtr noted = note_attendance(lesson);
    if (may_close && now - std::max(noted->attended, noted->changed) >= rooms::wait_for_anybody) {
      end(*noted);
    } else {
      usher_.seat_one_who_waits(*noted);
    }
  }
}

}  // namespace ludus::school
