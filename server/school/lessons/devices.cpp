#include "server/school/lessons/devices.hpp"

#include <algorithm>

namespace ludus::school {
namespace {

bool is_seat_of(const LessonSeat& seat, const store::DeviceWork& work) {
  return seat.pupil() == work.pupil && seat.occupant().player->id == work.device;
}

// With an empty id, they are nobody's. A pupil who is left with one seat had not seen the deal before it.
void give_seats(rooms::Room& room, const store::DeviceWork& work, const std::string& to, bool leaves_one_seat) {
  rooms::Seating seating = room.seating();
  for (rooms::Occupant& occupant : seating.seats) {
    if (pupil_of(occupant) != work.pupil) continue;
    if (occupant.player->id == work.device) {
      occupant.notes.edit<SeatedPupil>().pupil = to;
    } else if (leaves_one_seat) {
      occupant.notes.edit<SeatedPupil>().has_seen_deal = false;
    }
  }
  if (seating.to_text() != room.seating().to_text()) room.reseat(std::move(seating));
}

}  // namespace

void Devices::confirm(const Lesson& lesson, const std::optional<std::vector<std::string>>& only) const {
  const LessonRooms its = lessons_.rooms_of(lesson);
  for (const auto& [pupil, attendee] : lesson.attendees) {
    const bool is_meant = only ? std::ranges::count(*only, attendee.player) > 0 : its.seat_of(pupil).has_value();
    const bool is_theirs = classes_.named(lesson.class_id)->pupil(pupil).find_device(attendee.player) != nullptr;
    if (is_meant && is_theirs && !attendee.is_removed)
      classes_.confirm_device({lesson.class_id, pupil, attendee.player});
  }
  usher_.refresh(lesson);
}

void Devices::confirm_connected(const std::string& class_id, const std::string& pupil) const {
  const LessonPtr lesson = lessons_.of_class(class_id);
  const auto seat = lesson ? lessons_.rooms_of(*lesson).seat_of(pupil) : std::nullopt;
  if (seat && seat->is_connected()) confirm(*lesson, std::vector{seat->occupant().player->id});
}

void Devices::reassign(const store::DeviceWork& work, const std::optional<std::string>& to) const {
  const ClassPtr school_class = classes_.named(work.class_id);
  school_class->device(work);
  if (to && school_class->pupil(*to).id == work.pupil)
    throw Refusal("bad_request", "Choose another pupil to move it to.");
  const LessonPtr lesson = lessons_.of_class(work.class_id);
  // The rooms go first, since sending a device out may write one more result.
  if (lesson) reassign_in_lesson(*lesson, work, to);
  classes_.reassign_device(work, to);
  lessons_.top_tens().follow_change();
  if (!lesson) return;
  usher_.class_changed(work.class_id);
  door_.try_knocks_again(*lesson, [&work](const Knock& knock) { return knock.pupil == work.pupil; });
}

// The right pupil gets the device's seat and game, unless they have one of their own.
void Devices::reassign_in_lesson(const Lesson& lesson, const store::DeviceWork& work,
                                 const std::optional<std::string>& to) const {
  const LessonRooms its = lessons_.rooms_of(lesson);
  const Attendee* target = to ? lesson.find_attendee(*to) : nullptr;
  const bool takes_over = to && !its.seat_of(*to) && !its.has_sat(*to) && !(target && target->is_removed);
  const auto seat = its.seat_of(work.pupil);
  if (seat && is_seat_of(*seat, work) && !takes_over) seat->send_out(rooms::LeaveReason::removed);

  const bool had_seat = std::ranges::any_of(its.all_seats(), [&](const auto& one) { return is_seat_of(one, work); });
  const auto own_seats = std::ranges::count_if(
      its.all_seats(), [&work](const LessonSeat& one) { return one.pupil() == work.pupil && !is_seat_of(one, work); });
  for (rooms::Room* room : its.all()) give_seats(*room, work, takes_over ? *to : "", own_seats == 1);

  Lesson changed = lesson;
  const Attendee* attendee = lesson.find_attendee(work.pupil);
  const bool is_latest = attendee && attendee->player == work.device;
  if (takes_over && (is_latest || had_seat)) {
    changed.attendees[*to] =
        is_latest ? *attendee : Attendee{.player = work.device, .team = lesson.team_of(work.pupil)};
    changed.attendees[*to].is_new = false;
    lessons_.save_attendance(lesson, *to, work.device);
  }
  if (is_latest) changed.attendees.erase(work.pupil);
  if (is_latest && own_seats > 0) changed.attendees[work.pupil] = {.team = attendee->team};
  if (!takes_over) changed.barred.erase(work.device);
  knocks_.drop(lesson, [&work](const Knock& knock) { return knock.player->id == work.device; });
  lessons_.save(std::move(changed));
}

}  // namespace ludus::school
