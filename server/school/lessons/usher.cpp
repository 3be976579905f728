#include "server/school/lessons/usher.hpp"

#include <algorithm>

#include "server/school/lessons/hall_director.hpp"

namespace ludus::school {
namespace {

// Each seat that is playing gets its pupil's pace, if its device is confirmed. A seat beyond the game's is about to
// join it.
void add_pace_events(games::Events& events, const SchoolClass& school_class, const std::vector<rooms::Occupant>& seats,
                     const rooms::RoomState& state) {
  for (games::Seat seat = 0; seat < seats.size(); ++seat) {
    const Pupil* pupil = school_class.find_pupil(pupil_of(seats[seat]));
    const bool is_new = seat >= state.timing.seats();
    if (!pupil || (!is_new && !state.is_playing(seat))) continue;
    const rooms::Pace pace = pupil->trusts(seats[seat].player->id) ? pace_of(*pupil) : rooms::Pace();
    if (pace != (is_new ? rooms::Pace() : state.timing.pace(seat))) {
      events.push_back(rooms::Timing::pace_event(seat, pace));
    }
  }
}

bool is_open_to_latecomers(const rooms::Room& table) {
  return table.working().seen_by({}).phase() == rooms::Phase::playing &&
         table.seating().seats.size() < table.seating().options.game().max_seats;
}

bool needs_several_tables(const Activity& activity) {
  return activity.options.game().max_seats < max_pupils_in_a_lesson;
}

}  // namespace

rooms::Seating Usher::seating_for(const Lesson& lesson, int64_t table) const {
  const ClassPtr school_class = classes_.named(lesson.class_id);
  LessonNotes notes({.id = lesson.id,
                     .class_id = lesson.class_id,
                     .class_name = school_class->name,
                     .teacher_name = teachers_.named(school_class->teacher)->name,
                     .table = table != 0 && needs_several_tables(*lesson.activity) ? table : 0,
                     .shows_standings = lesson.ranks_pupils()});
  if (lesson.grouping.is_together) notes.facts.is_together = true;
  if (table == 0) return {.director = HallDirector::name, .is_open = true, .notes = notes};
  return {.director = TableDirector::name,
          .options = lesson.activity->options,
          .is_open = true,
          .paused = lesson.is_paused,
          .round = lesson.activity->number,
          .notes = notes};
}

void Usher::open_table(const Lesson& lesson, int64_t table, std::vector<rooms::Occupant> seats,
                       games::Event deal) const {
  rooms::Room& room = lessons_.add_table(lesson, table);
  games::Events events{std::move(deal)};
  add_pace_events(events, *classes_.named(lesson.class_id), seats, room.working());
  rooms::Seating seating = seating_for(lesson, table);
  seating.seats = std::move(seats);
  for (rooms::Occupant& occupant : seating.seats) hosting::note_suspension(occupant, seating.options);
  room.begin_game(std::move(seating), std::move(events));
}

void Usher::seat(const Lesson& lesson, rooms::Occupant occupant, bool is_readmitted) const {
  if (const auto offer = find_seat(lesson, occupant, is_readmitted)) {
    return take_seat(lesson, std::move(occupant), *offer);
  }
  rooms::Room& hall = lessons_.rooms_of(lesson).hall();
  rooms::Seating seating = hall.seating();
  seating.seats.push_back(std::move(occupant));
  hall.reseat(std::move(seating));
}

// Who finished gets the old seat back, and who was sent out in mid-game starts again. Who gave up starts again only if
// the teacher has readmitted them, or if that may have been an impostor. An unconfirmed device never gets the seat of
// another, which holds the pupil's mistakes and pace.
std::optional<Usher::Offer> Usher::find_seat(const Lesson& lesson, const rooms::Occupant& occupant,
                                             bool is_readmitted) const {
  const LessonRooms its = lessons_.rooms_of(lesson);
  const std::map<std::string, LessonSeat> seats = its.latest_seats();
  if (const auto found = seats.find(pupil_of(occupant)); found != seats.end()) {
    const LessonSeat& old = found->second;
    const Pupil& pupil = classes_.named(lesson.class_id)->pupil(old.pupil());
    const bool is_same_device = old.occupant().player == occupant.player;
    const bool is_excused = is_readmitted || (!is_same_device && !pupil.trusts(old.occupant().player->id));
    const games::Outcome outcome = old.state().game->result(old.seat).value().outcome;
    const bool starts_again = outcome == games::Outcome::ended || (outcome == games::Outcome::gave_up && is_excused);
    if (!starts_again || !its.is_class_playing()) {
      return is_same_device || pupil.trusts(occupant.player->id) ? std::optional<Offer>(old) : std::nullopt;
    }
  }
  // A seat is never used twice, so a flood of made-up names must not take them all.
  const bool is_flooded =
      std::ranges::count(its.all_seats(), false, &LessonSeat::is_connected) >= most_idle_seats_for_new_names;
  if (!its.is_class_playing() || (is_flooded && lesson.attendees.at(pupil_of(occupant)).is_new)) return std::nullopt;
  return deal_to_latecomer(lesson, pupil_of(occupant));
}

// If there are several tables, they get the emptiest at which they have not sat, or else a new one.
std::optional<Usher::LateDeal> Usher::deal_to_latecomer(const Lesson& lesson, const std::string& pupil) const {
  const Activity& activity = *lesson.activity;
  const bool has_several = needs_several_tables(activity);
  rooms::Room* emptiest = nullptr;
  for (rooms::Room* table : lessons_.rooms_of(lesson).tables()) {
    const std::vector<rooms::Occupant>& seats = table->seating().seats;
    if (!is_open_to_latecomers(*table) || (has_several && std::ranges::count(seats, pupil, pupil_of) > 0)) continue;
    if (!emptiest || seats.size() < emptiest->seating().seats.size()) emptiest = table;
  }
  const games::UsedWords& marks = *classes_.named(lesson.class_id)->marks;
  const games::Library library = activity.library.value_or(lessons_.services().words.library());
  try {
    if (emptiest) {
      return LateDeal{emptiest, emptiest->working().game->deal_to_latecomer(activity.options, library, marks)};
    }
    if (!has_several) return std::nullopt;
    return LateDeal{nullptr, activity.options.type().deal(activity.options, 1, library, marks, {})};
  } catch (const Refusal&) {
    return std::nullopt;  // no word is left for them, so they wait for the next activity
  }
}

void Usher::take_seat(const Lesson& lesson, rooms::Occupant occupant, const Offer& offer) const {
  if (const auto* late = std::get_if<LateDeal>(&offer)) return seat_latecomer(lesson, std::move(occupant), *late);
  const auto& [room, number] = std::get<LessonSeat>(offer);
  rooms::Seating seating = room->seating();
  seating.seats[number].player = occupant.player;
  seating.seats[number].name = occupant.name;
  seating.seats[number].left = seating.seats[number].is_struck = false;
  room->reseat(std::move(seating));
}

void Usher::seat_latecomer(const Lesson& lesson, rooms::Occupant occupant, const LateDeal& late) const {
  const LessonRooms its = lessons_.rooms_of(lesson);
  auto& notes = occupant.notes.edit<SeatedPupil>();
  notes.has_seen_deal = its.has_sat(notes.pupil);
  notes.late_by = its.time_played();
  classes_.mark(lesson.class_id, late.deal);
  if (!late.table) {
    Lesson changed = lesson;
    const int64_t table = ++changed.activity->tables;
    return open_table(*lessons_.save(std::move(changed)), table, {std::move(occupant)}, late.deal.event);
  }
  rooms::Seating seating = late.table->seating();
  hosting::note_suspension(seating.seats.emplace_back(std::move(occupant)), seating.options);
  games::Events events{late.deal.event};
  add_pace_events(events, *classes_.named(lesson.class_id), seating.seats, late.table->working());
  late.table->reseat(std::move(seating), std::move(events));
}

// Those who were offline or unconfirmed get a seat as soon as they can. One a tick is quick enough.
void Usher::seat_one_who_waits(const Lesson& lesson) const {
  if (!lesson.activity) return;
  rooms::Room& hall = lessons_.rooms_of(lesson).hall();
  const std::shared_ptr<const rooms::Seating> waiting = hall.working().seating;
  for (const rooms::Occupant& occupant : waiting->seats) {
    const auto offer = occupant.is_connected() ? find_seat(lesson, occupant, false) : std::nullopt;
    if (!offer) continue;
    hall.send_out(*occupant.player, rooms::LeaveReason::onward);
    take_seat(lesson, occupant, *offer);
    return class_changed(lesson.class_id);
  }
}

void Usher::refresh(const Lesson& lesson) const {
  const ClassPtr school_class = classes_.named(lesson.class_id);
  const LessonRooms its = lessons_.rooms_of(lesson);
  const std::map<std::string, LessonSeat> latest = its.latest_seats();
  int64_t table = 0;
  for (rooms::Room* room : its.all()) {
    const rooms::RoomState& state = room->working();
    rooms::Seating seating = seating_for(lesson, table++);
    seating.game_id = state.seating->game_id;
    seating.seats = state.seating->seats;
    for (games::Seat seat = 0; seat < seating.seats.size(); ++seat) {
      rooms::Occupant& occupant = seating.seats[seat];
      const Pupil* pupil = school_class->find_pupil(pupil_of(occupant));
      occupant.name = pupil ? school_class->shown_name(*pupil, occupant.player->id) : store::erased_name;
      if (!pupil) occupant.notes.edit<SeatedPupil>().pupil.clear();
      occupant.notes.edit<SeatedPupil>().team = lesson.team_of(pupil_of(occupant));
      const auto counting = latest.find(pupil_of(occupant));
      occupant.is_struck = state.game && (counting == latest.end() || counting->second != LessonSeat{room, seat} ||
                                          lesson.attendees.at(pupil_of(occupant)).is_removed);
    }
    games::Events events;
    if (state.game) add_pace_events(events, *school_class, seating.seats, state);
    if (!events.empty() || seating.to_text() != state.seating->to_text()) {
      room->reseat(std::move(seating), std::move(events));
    }
  }
}

void Usher::class_changed(const std::string& class_id) const {
  if (const LessonPtr lesson = lessons_.of_class(class_id)) refresh(*lesson);
}

}  // namespace ludus::school
