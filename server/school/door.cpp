// Who gets into a lesson by themselves, and who waits for the teacher.

#include <fmt/format.h>

#include <algorithm>

#include "common/names/rude.hpp"
#include "protocol/refusal.hpp"
#include "server/rooms/pushes.hpp"
#include "server/school/recognition.hpp"
#include "server/school/school.hpp"

namespace ludus::school {
namespace {

Attendee& attendee_in(Lesson& lesson, const std::string& pupil) {
  const auto found = lesson.attendees.find(pupil);
  if (found == lesson.attendees.end()) throw Refusal("not_found", "That pupil has not joined this lesson.");
  return found->second;
}

// A device that was sent out stays out under any name. The name stays out too, but for the pupil's own devices if the
// one that was sent out may have been somebody else's.
std::optional<std::string> removed_as(const Lesson& lesson, const std::string& player, const Pupil* pupil) {
  for (const auto& [id, attendee] : lesson.attendees) {
    if (attendee.is_removed && attendee.player == player) return id;
  }
  if (lesson.barred.contains(player)) return pupil ? pupil->id : "";
  const Attendee* attendee = pupil ? lesson.find_attendee(pupil->id) : nullptr;
  if (!attendee || !attendee->is_removed) return std::nullopt;
  return pupil->trusts(player) && !pupil->trusts(attendee->player) ? std::nullopt : std::optional(pupil->id);
}

// Anybody can make up names and devices, so there is a limit to those that the teacher has not vouched for.
bool is_one_too_many(const SchoolClass& school_class, const std::string& player, const Pupil* pupil) {
  if (!pupil) return school_class.pupils.size() - school_class.enrolled() >= max_self_made_pupils;
  return !pupil->find_device(player) &&
         std::ranges::count(pupil->devices, false, &store::DeviceRow::is_confirmed) >= max_unconfirmed_devices;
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
  const Pupil* pupil = recognise(*school_class, player->id, player->name);
  const std::string id = pupil ? pupil->id : "";
  const auto knock = [&](const char* reason) { return Knock{.player = player, .reason = reason, .pupil = id}; };

  if (const auto removed = removed_as(lesson, player->id, pupil)) {
    const Knock barred{.player = player, .reason = "removed", .pupil = *removed};
    turn_away(lesson, barred,
              needs_answer(lesson, barred)
                  ? "Somebody of that name was taken out of this lesson. Wait for your teacher to let you in."
                  : "Your teacher has taken you out of this lesson. Ask to be let back in.");
  }
  if (!pupil && is_rude_name(player->name)) {
    throw Refusal(
        "bad_name",
        "That name cannot be used in a lesson. If it is your real one, ask your teacher to put it on the class list.");
  }
  if (is_movable(lesson, id)) return enter(lesson, player, id, Vouched::yes);
  if (is_name_held(lesson, id)) {
    turn_away(
        lesson, knock("name_taken"),
        fmt::format("{} is already in this lesson. If that is you, ask your teacher to let this device in. If not, "
                    "add the first letter of your surname.",
                    player->name));
  }
  if (!pupil && school_class->roster_only) {
    Knock stranger = knock("not_on_roster");
    stranger.fits = likely_pupils(*school_class, player->name);
    turn_away(
        lesson, stranger,
        pupils_that_fit(*school_class, player->name).empty()
            ? fmt::format("{} is not on the class list. Check the spelling, or wait for your teacher to let you in.",
                          player->name)
            : fmt::format("Several pupils are called {}. Add your surname, or its first letters.", player->name));
  }
  if (const Attendee* attendee = lesson.find_attendee(id); lesson.is_locked && !(attendee && attendee->is_readmitted))
    turn_away(lesson, knock("door_locked"), "The door is locked. Wait for your teacher to let you in.");
  if (is_one_too_many(*school_class, player->id, pupil)) {
    turn_away(lesson, knock("too_many_names"),
              "Too many new names or devices have joined this class. Wait for your teacher to let you in.");
  }
  enter(lesson, player, id, Vouched::no);
}

// Yesterday's computer must not keep a pupil out today.
bool School::is_name_held(const Lesson& lesson, const std::string& pupil) const {
  const auto place = place_of(lesson, pupil);
  return place &&
         (place->occupant().is_connected() || runtime_.wall_time() - lesson.attendees.at(pupil).seen < time_until_rest);
}

void School::turn_away(const Lesson& lesson, Knock knock, const std::string& message) {
  std::vector<Knock>& all = knocks_[lesson.code];
  std::erase_if(all, [&knock](const Knock& other) { return other.player == knock.player; });
  if (all.size() >= max_knocks) all.erase(all.begin());
  knock.id = ++last_knock_id_;
  knock.last_seen = runtime_.now();
  all.push_back(knock);
  throw Refusal(knock.reason, message).because(needs_answer(lesson, knock) ? "knocked" : "");
}

// A pupil who was removed only waits to be readmitted. But this may be the real one, if an impostor was removed.
bool School::needs_answer(const Lesson& lesson, const Knock& knock) const {
  const Attendee* attendee = lesson.find_attendee(knock.pupil);
  if (!attendee || !attendee->is_removed) return true;
  return attendee->player != knock.player->id &&
         !classes_.named(lesson.class_id)->pupil(knock.pupil).trusts(attendee->player);
}

void School::stop_knocking(const rooms::Player& player) {
  for (auto& [code, all] : knocks_) {
    std::erase_if(all, [&player](const Knock& knock) { return knock.player.get() == &player; });
  }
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
  enter(lesson, player, std::move(id), Vouched::yes);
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
  try_knocks_again(lesson.code,
                   [&pupil](const Knock& knock) { return knock.pupil == pupil && knock.reason == "name_taken"; });
}

void School::readmit(const Lesson& lesson, const std::string& pupil) {
  Lesson changed = lesson;
  Attendee& attendee = attendee_in(changed, pupil);
  if (!attendee.is_removed) return;

  // If another device claims the name of an unconfirmed one, the teacher removed the wrong child, and means that one.
  const Knock* meant = nullptr;
  for (const Knock& knock : knocks_[lesson.code]) {
    if (knock.pupil != pupil || knock.player->room || lesson.barred.contains(knock.player->id)) continue;
    const bool is_rival = knock.player->link && needs_answer(lesson, knock);
    if (is_rival || (!meant && knock.player->id == attendee.player)) meant = &knock;
  }
  const rooms::PlayerPtr player = meant ? meant->player : nullptr;
  if (player && player->id != attendee.player) changed.barred.insert(attendee.player);
  attendee.is_removed = false;
  attendee.is_readmitted = true;
  const LessonPtr saved = save(std::move(changed));

  std::erase_if(knocks_[lesson.code], [&pupil](const Knock& knock) { return knock.pupil == pupil; });
  if (player && present(*saved).size() < max_pupils_in_a_lesson) return enter(*saved, player, pupil, Vouched::no);
  refresh(*saved);
}

void School::allow_move(const Lesson& lesson, const std::string& pupil) {
  Lesson changed = lesson;
  attendee_in(changed, pupil).movable_until = runtime_.wall_time() + time_to_move;
  save(std::move(changed));
}

bool School::is_movable(const Lesson& lesson, const std::string& pupil) const {
  const Attendee* attendee = lesson.find_attendee(pupil);
  return attendee && attendee->movable_until > runtime_.wall_time();
}

void School::try_knocks_again(const std::string& code, const std::function<bool(const Knock&)>& is_meant) {
  for (const Knock& knock : std::vector(knocks_[code])) {
    if (!is_meant(knock) || !knock.player->link || knock.player->room) continue;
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
