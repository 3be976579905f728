#include "server/school/lessons/door.hpp"

#include <algorithm>

#include "common/names/rude.hpp"
#include "server/school/people/recognition.hpp"

namespace ludus::school {
namespace {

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

void Door::join(const Lesson& lesson, const rooms::PlayerPtr& player, bool watch) const {
  // The player may be there already, as after a reply that was lost.
  if (player->room && player->room->code() == lesson.code) {
    if (player->shown_room == player->room) player->room->audience().send_view(*player);
    return;
  }
  if (watch) throw Refusal("not_allowed", "That is a lesson, which has no spectators. Join it as a pupil.");
  rooms::require_not_in_a_game(*player);
  const ClassPtr school_class = classes_.named(lesson.class_id);
  const Pupil* holder = card_holder(*school_class, *player);
  const Pupil* pupil = holder ? holder : recognise(*school_class, player->id, player->name);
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
  if (holder && is_name_held(lesson, id)) return attendance_.enter(lesson, player, id, Vouched::by_card);
  if (is_movable(lesson, id)) return attendance_.enter(lesson, player, id, Vouched::yes);
  if (is_name_held(lesson, id)) {
    turn_away(lesson, knock("name_taken"),
              "{name} is already in this lesson. If that is you, ask your teacher to let this device in. If not, "
              "add the first letter of your surname.");
  }
  if (!pupil && school_class->roster_only) {
    Knock stranger = knock("not_on_roster");
    stranger.fits = likely_pupils(*school_class, player->name);
    turn_away(lesson, stranger,
              pupils_that_fit(*school_class, player->name).empty()
                  ? "{name} is not on the class list. Check the spelling, or wait for your teacher to let you in."
                  : "Several pupils are called {name}. Add your surname, or its first letters.");
  }
  if (const Attendee* attendee = lesson.find_attendee(id); lesson.is_locked && !(attendee && attendee->is_readmitted))
    turn_away(lesson, knock("door_locked"), "The door is locked. Wait for your teacher to let you in.");
  if (holder) return attendance_.enter(lesson, player, id, Vouched::by_card);
  if (is_one_too_many(*school_class, player->id, pupil)) {
    turn_away(lesson, knock("too_many_names"),
              "Too many new names or devices have joined this class. Wait for your teacher to let you in.");
  }
  attendance_.enter(lesson, player, id, Vouched::no);
}

const Pupil* Door::card_holder(const SchoolClass& school_class, const rooms::Player& player) const {
  const CardPtr card = cards_.of_player(player.id);
  return card ? school_class.find_pupil(card->pupil) : nullptr;
}

// Yesterday's computer must not keep a pupil out today.
bool Door::is_name_held(const Lesson& lesson, const std::string& pupil) const {
  const auto seat = lessons_.rooms_of(lesson).seat_of(pupil);
  return seat && (seat->is_connected() || lessons_.now() - lesson.attendees.at(pupil).seen < time_until_rest);
}

void Door::turn_away(const Lesson& lesson, const Knock& knock, const char* sentence) const {
  knocks_.add(lesson, knock);
  throw Refusal(knock.reason, sentence, {{"name", knock.player->name}})
      .because(needs_answer(lesson, knock) ? "knocked" : "");
}

// A pupil who was removed only waits to be readmitted. But this may be the real one, if an impostor was removed.
bool Door::needs_answer(const Lesson& lesson, const Knock& knock) const {
  const Attendee* attendee = lesson.find_attendee(knock.pupil);
  if (!attendee || !attendee->is_removed) return true;
  return attendee->player != knock.player->id &&
         !classes_.named(lesson.class_id)->pupil(knock.pupil).trusts(attendee->player);
}

void Door::admit(const Lesson& lesson, int64_t knock, std::optional<std::string_view> as_pupil) const {
  const std::vector<Knock>& all = knocks_.at(lesson);
  const auto found = std::ranges::find(all, knock, &Knock::id);
  if (found == all.end()) throw Refusal("not_found", "They are no longer at the door. Ask them to join again.");
  const rooms::PlayerPtr player = found->player;
  const ClassPtr school_class = classes_.named(lesson.class_id);
  const std::string id = as_pupil ? school_class->pupil(*as_pupil).id : found->pupil;
  // A pupil of that name may have joined since the knock.
  if (const Pupil* namesake = id.empty() ? school_class->pupil_called(player->name) : nullptr) {
    throw Refusal("name_taken", "The class already has a pupil called {name}. Choose who this is.",
                  {{"name", namesake->name}});
  }
  rooms::require_not_in_a_game(*player);
  const Pupil* holder = card_holder(*school_class, *player);
  attendance_.enter(lesson, player, id, holder && holder->id == id ? Vouched::by_card : Vouched::yes);
}

void Door::dismiss(const Lesson& lesson, int64_t knock) const {
  knocks_.send_away(lesson, [knock](const Knock& one) { return one.id == knock; });
}

void Door::remove(const Lesson& lesson, const std::string& pupil) const {
  Lesson changed = lesson;
  Attendee& attendee = changed.attendee(pupil);
  attendee = {.player = attendee.player, .is_removed = true, .team = attendee.team};
  const LessonPtr saved = lessons_.save(std::move(changed));
  if (const auto seat = lessons_.rooms_of(lesson).seat_of(pupil)) {
    // They wait at the door, so that readmitting them takes nothing on their part.
    knocks_.add(lesson, {.player = seat->occupant().player, .reason = "removed", .pupil = pupil});
    seat->send_out(rooms::LeaveReason::removed);
  }
  usher_.refresh(*saved);
  try_knocks_again(lesson,
                   [&pupil](const Knock& knock) { return knock.pupil == pupil && knock.reason == "name_taken"; });
}

void Door::readmit(const Lesson& lesson, const std::string& pupil) const {
  Lesson changed = lesson;
  Attendee& attendee = changed.attendee(pupil);
  if (!attendee.is_removed) return;

  // If another device claims the name of an unconfirmed one, the teacher removed the wrong child, and means that one.
  const Knock* meant = nullptr;
  for (const Knock& knock : knocks_.at(lesson)) {
    if (knock.pupil != pupil || knock.player->room || lesson.barred.contains(knock.player->id)) continue;
    const bool is_rival = knock.player->link && needs_answer(lesson, knock);
    if (is_rival || (!meant && knock.player->id == attendee.player)) meant = &knock;
  }
  const rooms::PlayerPtr player = meant ? meant->player : nullptr;
  if (player && player->id != attendee.player) changed.barred.insert(attendee.player);
  attendee.is_removed = false;
  attendee.is_readmitted = true;
  const LessonPtr saved = lessons_.save(std::move(changed));

  knocks_.drop(lesson, [&pupil](const Knock& knock) { return knock.pupil == pupil; });
  const bool has_room = lessons_.rooms_of(*saved).present().size() < max_pupils_in_a_lesson;
  player&& has_room ? attendance_.enter(*saved, player, pupil, Vouched::no) : usher_.refresh(*saved);
}

void Door::allow_move(const Lesson& lesson, const std::string& pupil) const {
  Lesson changed = lesson;
  changed.attendee(pupil).movable_until = lessons_.now() + time_to_move;
  lessons_.save(std::move(changed));
}

bool Door::is_movable(const Lesson& lesson, const std::string& pupil) const {
  const Attendee* attendee = lesson.find_attendee(pupil);
  return attendee && attendee->movable_until > lessons_.now();
}

void Door::try_knocks_again(const Lesson& lesson, const Knocks::Filter& is_meant) const {
  for (const Knock& knock : std::vector(knocks_.at(lesson))) {
    if (!is_meant(knock) || !knock.player->link || knock.player->room) continue;
    try {
      join(*lessons_.find(lesson.code), knock.player, false);
    } catch (const Refusal&) {
      continue;  // they stay at the door
    }
  }
}

}  // namespace ludus::school
