// What happens to the class and the lesson when somebody is let in.

#include <fmt/format.h>

#include <algorithm>

#include "protocol/refusal.hpp"
#include "server/school/school.hpp"

namespace ludus::school {
namespace {

// A pupil who leaves by mistake finds their name again, and a flood of names leaves hardly any.
constexpr size_t most_passers_by = 10;

}  // namespace

// With no id, the player is a new pupil.
void School::enter(const Lesson& before, const rooms::PlayerPtr& player, std::string pupil_id, Vouched vouched) {
  const bool is_new = pupil_id.empty();
  std::optional<Place> place = place_of(before, pupil_id);
  const bool is_full = !place && present(before).size() >= max_pupils_in_a_lesson;
  const auto yielding =
      is_full ? std::optional(place_to_yield(before, is_new && vouched == Vouched::no)) : std::nullopt;
  if (is_new) pupil_id = classes_.add_pupils(before.class_id, {player->name}, vouched == Vouched::yes);
  if (yielding) yielding->room->send_out(*yielding->occupant().player, rooms::Parting::left);
  classes_.add_device(before.class_id, pupil_id,
                      {.player = player->id,
                       .typed = player->name,
                       .is_confirmed = is_new || vouched == Vouched::yes,
                       .first_seen = runtime_.wall_time()});

  Lesson changed = before;
  Attendee& attendee = changed.attendees[pupil_id];
  const bool is_readmitted = attendee.is_readmitted || attendee.is_removed;
  const std::string sent_out = attendee.is_removed ? attendee.player : "";
  attendee = {.player = player->id, .is_new = is_new || attendee.is_new, .seen = runtime_.wall_time()};
  if (!sent_out.empty()) changed.barred.insert(sent_out);
  changed.barred.erase(player->id);
  if (is_new) forget_passers_by(changed, pupil_id);
  save(std::move(changed));
  store_.write([id = before.id, pupil_id, device = player->id](store::Database& db) {
    store::save_attendance(db, id, pupil_id, device);
  });
  std::erase_if(knocks_[before.code],
                [&](const Knock& knock) { return knock.player == player || knock.player->id == sent_out; });

  if (player->room) player->room->leave(*player);
  const ClassPtr school_class = classes_.named(before.class_id);
  const Pupil& pupil = school_class->pupil(pupil_id);
  if (place && pupil.trusts(player->id)) {
    rooms::Roster roster = *place->state().roster;
    roster.seats[place->seat].player = player;
    roster.seats[place->seat].name = school_class->shown_name(pupil, player->id);
    place->room->direct(std::move(roster), {}, rooms::Parting::moved);
  } else {
    if (place) place->room->send_out(*place->occupant().player, rooms::Parting::moved);
    seat(before.code, {.player = player, .name = school_class->shown_name(pupil, player->id), .pupil = pupil_id},
         is_readmitted);
  }
  class_changed(before.class_id);
}

// In a full lesson, a name that is new today and has no game makes room: for a known pupil, or if it is offline.
Place School::place_to_yield(const Lesson& lesson, bool is_for_stranger) const {
  std::optional<Place> yielding;
  for (const Place& place : present(lesson)) {
    if (place.state().game || !lesson.attendees.at(place.occupant().pupil).is_new) continue;
    if (!place.occupant().is_connected()) return place;
    if (!is_for_stranger) yielding = place;
  }
  if (yielding) return *yielding;
  throw Refusal("room_full", fmt::format("The lesson has {} pupils, the most allowed.", max_pupils_in_a_lesson));
}

// They made a name in this lesson and left without a seat in any game, and the teacher has done nothing about them.
void School::forget_passers_by(Lesson& lesson, const std::string& newcomer) {
  const ClassPtr school_class = classes_.named(lesson.class_id);
  std::set<std::string> gone;
  for (const auto& [id, attendee] : lesson.attendees) {
    const Pupil& pupil = school_class->pupil(id);
    if (attendee.is_new && !pupil.is_enrolled && pupil.extra_time == 0 && !pupil.untimed) gone.insert(id);
  }
  gone.erase(newcomer);
  for (const Place& place : present(lesson)) gone.erase(place.occupant().pupil);
  for (const Place& place : all_seats(lesson)) gone.erase(place.occupant().pupil);
  if (gone.size() <= most_passers_by) return;
  for (const std::string& id : gone) {
    lesson.attendees.erase(id);
    classes_.forget_pupil(lesson.class_id, id);
  }
  std::erase_if(knocks_[lesson.code], [&gone](const Knock& knock) { return gone.contains(knock.pupil); });
}

}  // namespace ludus::school
