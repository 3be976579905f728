#include <fmt/format.h>

#include <algorithm>

#include "common/names/matching.hpp"
#include "common/names/rude.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/rooms/pushes.hpp"
#include "server/school/school.hpp"

namespace ludus::school {
namespace {

// Without a roster, "Anna" may well be a new pupil beside "Anna B". So only a roster is matched loosely.
std::vector<const Pupil*> pupils_that_fit(const SchoolClass& school_class, const std::string& typed) {
  std::vector<std::string> names;
  names.reserve(school_class.pupils.size());
  for (const Pupil& pupil : school_class.pupils) names.push_back(pupil.name);
  std::vector<const Pupil*> fitting;
  for (const size_t place : names_that_fit(typed, names)) {
    if (school_class.roster_only || name_key(names[place]) == name_key(typed))
      fitting.push_back(&school_class.pupils[place]);
  }
  return fitting;
}

// Failing the name, what was typed before counts: the teacher has since renamed the pupil, or let a nickname in.
const Pupil* recognise(const SchoolClass& school_class, const rooms::Player& player) {
  const std::vector<const Pupil*> fitting = pupils_that_fit(school_class, player.name);
  if (fitting.size() == 1) return fitting.front();
  std::vector<const Pupil*> known_as;
  for (const Pupil& pupil : school_class.pupils) {
    if (std::ranges::count(pupil.devices, store::DeviceRow{player.id, player.name}) > 0) return &pupil;
    const auto is_same = [&](const store::DeviceRow& device) { return fold(device.typed) == fold(player.name); };
    if (std::ranges::any_of(pupil.devices, is_same)) known_as.push_back(&pupil);
  }
  return school_class.roster_only && fitting.empty() && known_as.size() == 1 ? known_as.front() : nullptr;
}

// A device that was sent out stays out under another name too.
std::optional<std::string> removed_as(const Lesson& lesson, const rooms::Player& player, const std::string& pupil) {
  for (const auto& [id, attendee] : lesson.attendees) {
    if (attendee.is_removed && (id == pupil || attendee.player == player.id)) return id;
  }
  return std::nullopt;
}

Attendee& attendee_in(Lesson& lesson, const std::string& pupil) {
  const auto found = lesson.attendees.find(pupil);
  if (found == lesson.attendees.end()) throw Refusal("not_found", "That pupil has not joined this lesson.");
  return found->second;
}

}  // namespace

void School::join(const Lesson& lesson, const rooms::PlayerPtr& player, bool watch) {
  if (player->room && player->room->code() == lesson.code) {
    // Already there, as after a reply that was lost.
    if (player->shown_room == player->room) player->room->resend_view(*player);
    return;
  }
  if (watch) throw Refusal("not_allowed", "That is a lesson, which has no spectators. Join it as a pupil.");
  rooms::require_not_in_a_game(*player);
  const ClassPtr school_class = classes_.named(lesson.class_id);
  const Pupil* pupil = recognise(*school_class, *player);
  const std::string id = pupil ? pupil->id : "";
  const auto knock = [&](const char* reason) { return Knock{.player = player, .reason = reason, .pupil = id}; };

  if (const auto removed = removed_as(lesson, *player, id)) {
    turn_away(lesson, {.player = player, .reason = "removed", .pupil = *removed},
              "Your teacher has taken you out of this lesson. Ask to be let back in.");
  }
  if (!pupil && is_rude_name(player->name)) {
    throw Refusal(
        "bad_name",
        "That name cannot be used in a lesson. If it is your real one, ask your teacher to put it on the class list.");
  }
  if (is_movable(lesson, id)) return enter(lesson, player, id);
  if (place_of(lesson, id)) {
    turn_away(
        lesson, knock("name_taken"),
        fmt::format("{} is already in this lesson. If that is you, ask your teacher to let this device in. If not, "
                    "add the first letter of your surname.",
                    player->name));
  }
  if (!pupil && school_class->roster_only) {
    Knock stranger = knock("not_on_roster");
    for (const Pupil* namesake : pupils_that_fit(*school_class, player->name)) stranger.fits.push_back(namesake->id);
    turn_away(
        lesson, stranger,
        stranger.fits.empty()
            ? fmt::format("{} is not on the class list. Check the spelling, or wait for your teacher to let you in.",
                          player->name)
            : fmt::format("Several pupils are called {}. Add your surname, or its first letters.", player->name));
  }
  if (lesson.is_locked)
    turn_away(lesson, knock("door_locked"), "The door is locked. Wait for your teacher to let you in.");
  enter(lesson, player, id);
}

void School::turn_away(const Lesson& lesson, Knock knock, const std::string& message) {
  std::vector<Knock>& all = knocks_[lesson.code];
  std::erase_if(all, [&knock](const Knock& other) { return other.player == knock.player; });
  if (all.size() >= max_knocks) all.erase(all.begin());
  knock.id = ++last_knock_id_;
  knock.last_seen = runtime_.now();
  all.push_back(knock);
  throw Refusal(knock.reason, message, knock.reason == "removed" ? "" : "knocked");
}

void School::stop_knocking(const rooms::Player& player) {
  for (auto& [code, all] : knocks_) {
    std::erase_if(all, [&player](const Knock& knock) { return knock.player.get() == &player; });
  }
}

// With no id, the player is a new pupil.
void School::enter(const Lesson& lesson, const rooms::PlayerPtr& player, std::string pupil_id) {
  const auto place = place_of(lesson, pupil_id);
  if (!place && present(lesson).size() >= max_pupils_in_a_lesson) {
    throw Refusal("room_full", fmt::format("The lesson has {} pupils, the most allowed.", max_pupils_in_a_lesson));
  }
  if (pupil_id.empty()) pupil_id = classes_.add_pupils(lesson.class_id, {player->name});
  const ClassPtr school_class = classes_.named(lesson.class_id);
  Pupil pupil = school_class->pupil(pupil_id);
  if (const store::DeviceRow device{player->id, player->name}; std::ranges::count(pupil.devices, device) == 0) {
    pupil.devices.push_back(device);
    classes_.save_pupil(lesson.class_id, pupil);
  }
  const bool is_readmitted = is_movable(lesson, pupil_id);
  Lesson changed = lesson;
  changed.attendees[pupil_id] = {.player = player->id};
  save(std::move(changed));
  store_.write([id = lesson.id, pupil_id](store::Database& db) { store::save_attendance(db, id, pupil_id); });
  std::erase_if(knocks_[lesson.code], [&player](const Knock& knock) { return knock.player == player; });

  if (player->room) player->room->leave(*player);
  if (!place) {
    seat(lesson.code, {.player = player, .name = school_class->shown_name(pupil), .pupil = pupil_id}, is_readmitted);
    return class_changed(lesson.class_id);
  }
  rooms::Roster roster = *place->state().roster;
  roster.seats[place->seat].player = player;
  place->room->direct(std::move(roster), {}, rooms::Parting::moved);
}

void School::admit(const Lesson& lesson, int64_t knock, std::optional<std::string_view> as_pupil) {
  const std::vector<Knock>& all = knocks_[lesson.code];
  const auto found = std::ranges::find(all, knock, &Knock::id);
  if (found == all.end()) throw Refusal("not_found", "They are no longer at the door. Ask them to join again.");
  const rooms::PlayerPtr player = found->player;
  const ClassPtr school_class = classes_.named(lesson.class_id);
  std::string id = as_pupil ? school_class->pupil(*as_pupil).id : found->pupil;
  // A pupil of that name may have joined since the knock.
  if (const Pupil* namesake = id.empty() ? school_class->pupil_called(player->name) : nullptr) {
    throw Refusal("name_taken",
                  fmt::format("The class already has a pupil called {}. Choose who this is.", namesake->name));
  }
  rooms::require_not_in_a_game(*player);
  enter(lesson, player, std::move(id));
}

void School::dismiss(const Lesson& lesson, int64_t knock) {
  send_knockers_away(lesson, rooms::Parting::not_admitted, [knock](const Knock& one) { return one.id == knock; });
}

void School::send_knockers_away(const Lesson& lesson, rooms::Parting parting,
                                const std::function<bool(const Knock&)>& is_meant) {
  for (const Knock& knock : knocks_[lesson.code]) {
    if (!is_meant(knock)) continue;
    store_.when_settled([player = knock.player, code = lesson.code, parting](bool stored) {
      if (stored && player->link && !player->shown_room) rooms::push_parting(*player, code, parting, true);
    });
  }
  std::erase_if(knocks_[lesson.code], is_meant);
}

void School::remove(const Lesson& lesson, const std::string& pupil) {
  Lesson changed = lesson;
  Attendee& attendee = attendee_in(changed, pupil);
  attendee = {.player = attendee.player, .is_removed = true};
  const LessonPtr saved = save(std::move(changed));
  if (const auto place = place_of(lesson, pupil)) {
    // They wait at the door, so that readmitting them takes nothing on their part.
    const rooms::PlayerPtr player = place->occupant().player;
    knocks_[lesson.code].push_back({++last_knock_id_, player, "removed", pupil, runtime_.now()});
    place->room->send_out(*player, rooms::Parting::removed);
  }
  refresh(*saved);
}

void School::readmit(const Lesson& lesson, const std::string& pupil) {
  Lesson changed = lesson;
  Attendee& attendee = attendee_in(changed, pupil);
  if (!std::exchange(attendee.is_removed, false)) return;
  attendee.movable_until = runtime_.wall_time() + time_to_move;  // also through a locked door
  const std::string own_device = attendee.player;
  const LessonPtr saved = save(std::move(changed));

  std::vector<Knock>& all = knocks_[lesson.code];
  const auto waiting = std::ranges::find_if(all, [&](const Knock& knock) { return knock.player->id == own_device; });
  const rooms::PlayerPtr player = waiting == all.end() ? nullptr : waiting->player;
  std::erase_if(all, [&pupil](const Knock& knock) { return knock.pupil == pupil; });
  if (player && !player->room && present(*saved).size() < max_pupils_in_a_lesson) return enter(*saved, player, pupil);
  refresh(*saved);
}

void School::allow_move(const Lesson& lesson, const std::string& pupil) {
  Lesson changed = lesson;
  attendee_in(changed, pupil).movable_until = runtime_.wall_time() + time_to_move;
  save(std::move(changed));
}

bool School::is_movable(const Lesson& lesson, const std::string& pupil) const {
  const auto found = lesson.attendees.find(pupil);
  return found != lesson.attendees.end() && found->second.movable_until > runtime_.wall_time();
}

void School::try_knocks_again(const std::string& code, std::string_view reason) {
  for (const Knock& knock : std::vector(knocks_[code])) {
    if (knock.reason != reason || !knock.player->link || knock.player->room) continue;
    try {
      join(*lessons_.find(code), knock.player, false);
    } catch (const Refusal&) {
      continue;  // they stay at the door
    }
  }
}

void School::forget_old_knocks() {
  const Instant now = runtime_.now();
  for (auto& [code, all] : knocks_) {
    for (Knock& knock : all) {
      if (knock.player->link) knock.last_seen = now;
    }
    std::erase_if(all, [now](const Knock& knock) { return now - knock.last_seen >= wait_for_knocker; });
  }
}

}  // namespace ludus::school
