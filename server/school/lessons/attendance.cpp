#include "server/school/lessons/attendance.hpp"

#include "server/school/teams/line_up.hpp"

namespace ludus::school {
namespace {

// A pupil who leaves by mistake finds their name again, and a flood of names leaves hardly any.
constexpr size_t most_passers_by = 10;

}  // namespace

void Attendance::enter(const Lesson& before, const rooms::PlayerPtr& player, std::string pupil_id,
                       Vouched vouched) const {
  const bool is_new = pupil_id.empty();
  const LessonRooms its = lessons_.rooms_of(before);
  const std::optional<LessonSeat> held = its.seat_of(pupil_id);
  const bool is_full = !held && its.present().size() >= max_pupils_in_a_lesson;
  const auto yielding = is_full ? std::optional(seat_to_yield(before, is_new && vouched == Vouched::no)) : std::nullopt;
  if (is_new) pupil_id = classes_.add_pupils(before.class_id, {player->name}, vouched == Vouched::yes);
  if (yielding) yielding->send_out(rooms::LeaveReason::left);
  classes_.add_device(
      before.class_id, pupil_id,
      {.player = player->id,
       .typed = vouched == Vouched::by_card ? classes_.named(before.class_id)->name_of(pupil_id) : player->name,
       .is_confirmed = is_new || vouched != Vouched::no,
       .first_seen = lessons_.now()});
  player->is_device = true;

  Lesson changed = before;
  Attendee& attendee = changed.attendees[pupil_id];
  const bool is_readmitted = attendee.is_readmitted || attendee.is_removed;
  const std::string sent_out = attendee.is_removed ? attendee.player : "";
  attendee = {.player = player->id, .is_new = is_new || attendee.is_new, .seen = lessons_.now(), .team = attendee.team};
  place_in_team(changed, its, pupil_id);
  if (!sent_out.empty()) changed.barred.insert(sent_out);
  changed.barred.erase(player->id);
  if (is_new) forget_passers_by(changed, pupil_id);
  const LessonPtr lesson = lessons_.save(std::move(changed));
  lessons_.save_attendance(*lesson, pupil_id, player->id);
  knocks_.drop(*lesson, [&](const Knock& knock) { return knock.player == player || knock.player->id == sent_out; });

  if (player->room) player->room->leave(*player);
  const ClassPtr school_class = classes_.named(before.class_id);
  const Pupil& pupil = school_class->pupil(pupil_id);
  const std::string name = school_class->shown_name(pupil, player->id);
  if (held && pupil.trusts(player->id)) {
    rooms::Seating seating = held->room->seating();
    seating.seats[held->seat].player = player;
    seating.seats[held->seat].name = name;
    held->room->reseat(std::move(seating), {}, rooms::LeaveReason::moved);
  } else {
    if (held) held->send_out(rooms::LeaveReason::moved);
    usher_.seat(*lesson, new_occupant(*lesson, player, name, pupil_id), is_readmitted);
  }
  usher_.class_changed(before.class_id);
}

// In a full lesson, a name that is new today and has no game makes room: for a known pupil, or if it is offline.
LessonSeat Attendance::seat_to_yield(const Lesson& lesson, bool is_for_stranger) const {
  std::optional<LessonSeat> yielding;
  for (const LessonSeat& seat : lessons_.rooms_of(lesson).present()) {
    if (seat.state().game || !lesson.attendees.at(seat.pupil()).is_new) continue;
    if (!seat.is_connected()) return seat;
    if (!is_for_stranger) yielding = seat;
  }
  if (yielding) return *yielding;
  throw Refusal("room_full", "The lesson has {limit} pupils, the most allowed.", {{"limit", max_pupils_in_a_lesson}});
}

// They made a name in this lesson and left without a seat in any game, and the teacher has done nothing about them.
void Attendance::forget_passers_by(Lesson& lesson, const std::string& newcomer) const {
  const ClassPtr school_class = classes_.named(lesson.class_id);
  std::set<std::string> gone;
  for (const auto& [id, attendee] : lesson.attendees) {
    const Pupil& pupil = school_class->pupil(id);
    if (attendee.is_new && !pupil.is_enrolled && pupil.extra_time == 0 && !pupil.untimed) gone.insert(id);
  }
  gone.erase(newcomer);
  const LessonRooms its = lessons_.rooms_of(lesson);
  for (const LessonSeat& seat : its.present()) gone.erase(seat.pupil());
  for (const LessonSeat& seat : its.all_seats()) gone.erase(seat.pupil());
  if (gone.size() <= most_passers_by) return;
  for (const std::string& id : gone) {
    lesson.attendees.erase(id);
    classes_.forget_pupil(lesson.class_id, id);
  }
  knocks_.drop(lesson, [&gone](const Knock& knock) { return gone.contains(knock.pupil); });
}

void Attendance::strike_off(const std::string& class_id, const std::string& pupil) const {
  const LessonPtr lesson = lessons_.of_class(class_id);
  if (!lesson) return;
  if (const auto seat = lessons_.rooms_of(*lesson).seat_of(pupil)) seat->send_out(rooms::LeaveReason::left);
  knocks_.send_away(*lesson, [&pupil](const Knock& knock) { return knock.pupil == pupil; });
  Lesson changed = *lesson;
  changed.attendees.erase(pupil);
  lessons_.save(std::move(changed));
}

void Attendance::require_mergeable(const std::string& class_id, const std::string& pupil,
                                   const std::string& into) const {
  const ClassPtr school_class = classes_.named(class_id);
  if (&school_class->pupil(pupil) == &school_class->pupil(into)) {
    throw Refusal("bad_request", "Choose two different pupils to merge.");
  }
  if (const LessonPtr lesson = lessons_.of_class(class_id); lesson && lesson->attendees.contains(pupil)) {
    throw Refusal("in_a_game", "{name} has joined the lesson that is open. End it, and then merge them.",
                  {{"name", school_class->name_of(pupil)}});
  }
}

}  // namespace ludus::school
