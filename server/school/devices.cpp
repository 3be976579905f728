// What the teacher says of a device that joined under a pupil's name: that it is theirs, or somebody else's.

#include <algorithm>

#include "protocol/refusal.hpp"
#include "server/school/school.hpp"

namespace ludus::school {
namespace {

bool is_seat_of(const Place& place, const store::DeviceWork& work) {
  return place.occupant().pupil == work.pupil && place.occupant().player->id == work.device;
}

// With an empty id, they are nobody's. A pupil who is left with one seat had not seen the deal before it.
void give_seats(rooms::Room& room, const store::DeviceWork& work, const std::string& to, bool leaves_one_seat) {
  rooms::Roster roster = *room.working().roster;
  for (rooms::Occupant& occupant : roster.seats) {
    if (occupant.pupil != work.pupil) continue;
    if (occupant.player->id == work.device) {
      occupant.pupil = to;
    } else if (leaves_one_seat) {
      occupant.has_seen_deal = false;
    }
  }
  if (roster.to_text() != room.working().roster->to_text()) room.direct(std::move(roster), {});
}

}  // namespace

void School::confirm_devices(const Lesson& lesson, const std::optional<std::vector<std::string>>& only) {
  for (const auto& [pupil, attendee] : lesson.attendees) {
    const bool is_meant = only ? std::ranges::count(*only, attendee.player) > 0 : place_of(lesson, pupil).has_value();
    const bool is_theirs = classes_.named(lesson.class_id)->pupil(pupil).find_device(attendee.player) != nullptr;
    if (is_meant && is_theirs && !attendee.is_removed)
      classes_.confirm_device({lesson.class_id, pupil, attendee.player});
  }
  refresh(lesson);
}

void School::confirm_connected_device(const std::string& class_id, const std::string& pupil) {
  const LessonPtr lesson = lesson_of(class_id);
  const auto place = lesson ? place_of(*lesson, pupil) : std::nullopt;
  if (place && place->occupant().is_connected()) confirm_devices(*lesson, std::vector{place->occupant().player->id});
}

void School::reassign_device(const store::DeviceWork& work, const std::optional<std::string>& to) {
  const ClassPtr school_class = classes_.named(work.class_id);
  school_class->device(work);
  if (to && school_class->pupil(*to).id == work.pupil)
    throw Refusal("bad_request", "Choose another pupil to move it to.");
  const LessonPtr lesson = lesson_of(work.class_id);
  // The rooms go first, since sending a device out may write one more result.
  if (lesson) reassign_in_lesson(*lesson, work, to);
  classes_.reassign_device(work, to);
  rooms_.top_tens().follow_change();
  if (!lesson) return;
  class_changed(work.class_id);
  try_knocks_again(lesson->code, [&work](const Knock& knock) { return knock.pupil == work.pupil; });
}

// The right pupil gets the device's place and game, unless they have one of their own.
void School::reassign_in_lesson(const Lesson& lesson, const store::DeviceWork& work,
                                const std::optional<std::string>& to) {
  const auto has_seat = [&](const std::string& pupil) {
    return std::ranges::any_of(all_seats(lesson), [&pupil](const Place& one) { return one.occupant().pupil == pupil; });
  };
  const Attendee* target = to ? lesson.find_attendee(*to) : nullptr;
  const bool takes_over = to && !place_of(lesson, *to) && !has_seat(*to) && !(target && target->is_removed);
  const auto place = place_of(lesson, work.pupil);
  if (place && is_seat_of(*place, work) && !takes_over) {
    place->room->send_out(*place->occupant().player, rooms::Parting::removed);
  }

  const bool had_seat = std::ranges::any_of(all_seats(lesson), [&](const Place& one) { return is_seat_of(one, work); });
  const auto own_seats = std::ranges::count_if(all_seats(lesson), [&work](const Place& one) {
    return one.occupant().pupil == work.pupil && !is_seat_of(one, work);
  });
  for (rooms::Room* room : rooms_of(lesson)) give_seats(*room, work, takes_over ? *to : "", own_seats == 1);

  Lesson changed = lesson;
  const Attendee* attendee = lesson.find_attendee(work.pupil);
  const bool is_latest = attendee && attendee->player == work.device;
  if (takes_over && (is_latest || had_seat)) {
    changed.attendees[*to] = is_latest ? *attendee : Attendee{.player = work.device};
    changed.attendees[*to].is_new = false;
    store_.write([id = lesson.id, pupil = *to, device = work.device](store::Database& db) {
      store::save_attendance(db, id, pupil, device);
    });
  }
  if (is_latest) changed.attendees.erase(work.pupil);
  if (is_latest && own_seats > 0) changed.attendees[work.pupil] = {};
  if (!takes_over) changed.barred.erase(work.device);
  std::erase_if(knocks_[lesson.code], [&work](const Knock& knock) { return knock.player->id == work.device; });
  save(std::move(changed));
}

}  // namespace ludus::school
