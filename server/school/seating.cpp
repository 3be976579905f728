#include <algorithm>

#include "protocol/refusal.hpp"
#include "server/games/catalogue.hpp"
#include "server/school/school.hpp"
#include "server/store/pupil_data.hpp"

namespace ludus::school {
namespace {

// The events that give each seat that is playing its pupil's pace, if its device is confirmed. A seat beyond the game's
// is about to join it.
void add_pace_events(games::Events& events, const SchoolClass& school_class, const std::vector<rooms::Occupant>& seats,
                     const rooms::RoomState& state) {
  for (games::Seat seat = 0; seat < seats.size(); ++seat) {
    const Pupil* pupil = school_class.find_pupil(seats[seat].pupil);
    const bool is_new = seat >= state.timing.seats();
    if (!pupil || (!is_new && state.game->result(seat))) continue;
    const rooms::Pace pace = pupil->trusts(seats[seat].player->id)
                                 ? rooms::Pace{pupil->untimed ? 0 : pupil->extra_time, pupil->untimed}
                                 : rooms::Pace();
    if (pace != (is_new ? rooms::Pace() : state.timing.pace(seat)))
      events.push_back(rooms::Timing::pace_event(seat, pace));
  }
}

bool is_open_to_latecomers(const rooms::Room& table) {
  const rooms::Roster& roster = *table.working().roster;
  return table.working().seen_by({}).phase() == rooms::Phase::playing &&
         roster.seats.size() < roster.options.game().max_seats;
}

bool needs_several_tables(const games::GameType& type) { return type.description().max_seats < max_pupils_in_a_lesson; }

}  // namespace

std::vector<rooms::Room*> School::tables(const Lesson& lesson) const {
  std::vector<rooms::Room*> all;
  for (int64_t table = 1; lesson.activity && table <= lesson.activity->tables; ++table) {
    all.push_back(&rooms_.at(lesson.key_of_table(table)));
  }
  return all;
}

std::vector<rooms::Room*> School::rooms_of(const Lesson& lesson) const {
  std::vector<rooms::Room*> all = tables(lesson);
  all.insert(all.begin(), &hall(lesson));
  return all;
}

std::vector<Place> School::present(const Lesson& lesson) const {
  std::vector<Place> places;
  for (rooms::Room* room : rooms_of(lesson)) {
    room->working().roster->for_each_member([&](const auto&, auto seat) { places.push_back({room, *seat}); });
  }
  return places;
}

std::vector<Place> School::all_seats(const Lesson& lesson) const {
  std::vector<Place> places;
  for (rooms::Room* table : tables(lesson)) {
    for (games::Seat seat = 0; seat < table->working().roster->seats.size(); ++seat) places.push_back({table, seat});
  }
  return places;
}

std::map<std::string, Place> School::latest_seats(const Lesson& lesson) const {
  const auto lateness = [](const Place& place) {
    return std::tuple(place.occupant().is_member(), !place.occupant().is_struck, place.occupant().has_seen_deal);
  };
  std::map<std::string, Place> latest;
  for (const Place& place : all_seats(lesson)) {
    if (place.occupant().pupil.empty() || lesson.barred.contains(place.occupant().player->id)) continue;
    Place& kept = latest.emplace(place.occupant().pupil, place).first->second;
    if (lateness(place) >= lateness(kept)) kept = place;
  }
  return latest;
}

std::optional<Place> School::place_of(const Lesson& lesson, std::string_view pupil) const {
  for (const Place& place : present(lesson)) {
    if (place.occupant().pupil == pupil) return place;
  }
  return std::nullopt;
}

// With nobody in it. Table 0 is the hall, whose game is never played: it only has to have enough seats.
rooms::Roster School::roster_for(const Lesson& lesson, int64_t table) const {
  const ClassPtr school_class = classes_.named(lesson.class_id);
  return {.options = table == 0 ? games::game_named("bog").read(Json::object()) : lesson.activity->options,
          .is_private = true,
          .paused = lesson.is_paused,
          .round = table == 0 ? 0 : lesson.activity->number,
          .lesson = rooms::LessonPlace{
              .id = lesson.id,
              .code = lesson.code,
              .class_id = lesson.class_id,
              .class_name = school_class->name,
              .teacher_name = teachers_.named(school_class->teacher)->name,
              .table = table > 0 && needs_several_tables(lesson.activity->options.type()) ? table : 0,
              .shows_standings = lesson.shows_standings}};
}

void School::open_table(const Lesson& lesson, int64_t table, std::vector<rooms::Occupant> seats, games::Event deal) {
  games::Events events;
  events.push_back(std::move(deal));
  add_pace_events(events, *classes_.named(lesson.class_id), seats, {});
  rooms::Roster roster = roster_for(lesson, table);
  roster.seats = std::move(seats);
  rooms::Room& room = rooms_.add(lesson.key_of_table(table));
  room.use_library(lesson.activity->library);
  room.begin_game(std::move(roster), std::move(events));
}

// For somebody who is in none of the lesson's rooms.
void School::seat(const std::string& code, rooms::Occupant occupant, bool is_readmitted) {
  const LessonPtr lesson = lessons_.find(code);
  if (const auto seating = find_seat(*lesson, occupant, is_readmitted))
    return take_seat(*lesson, std::move(occupant), *seating);
  rooms::Roster roster = *hall(*lesson).working().roster;
  roster.seats.push_back(std::move(occupant));
  hall(*lesson).direct(std::move(roster), {});
}

// Who finished gets the old seat back, and who was sent out in mid-game starts again. Who gave up starts again only if
// the teacher has readmitted them, or if that may have been an impostor. An unconfirmed device never gets the seat of
// another, which holds the pupil's mistakes and pace.
std::optional<School::Seating> School::find_seat(const Lesson& lesson, const rooms::Occupant& occupant,
                                                 bool is_readmitted) const {
  const std::map<std::string, Place> seats = latest_seats(lesson);
  if (const auto old = seats.find(occupant.pupil); old != seats.end()) {
    const Place& place = old->second;
    const Pupil& pupil = classes_.named(lesson.class_id)->pupil(occupant.pupil);
    const bool is_same_device = place.occupant().player == occupant.player;
    const bool is_excused = is_readmitted || (!is_same_device && !pupil.trusts(place.occupant().player->id));
    const games::Outcome outcome = place.state().game->result(place.seat).value().outcome;
    const bool starts_again = outcome == games::Outcome::ended || (outcome == games::Outcome::gave_up && is_excused);
    if (!starts_again || !is_playing(lesson)) {
      return is_same_device || pupil.trusts(occupant.player->id) ? std::optional<Seating>(place) : std::nullopt;
    }
  }
  // A seat is never used twice, so a flood of made-up names must not take them all.
  const auto is_idle = [](const Place& place) { return !place.occupant().is_connected(); };
  if (lesson.attendees.at(occupant.pupil).is_new &&
      std::ranges::count_if(all_seats(lesson), is_idle) >= most_idle_seats_for_new_names) {
    return std::nullopt;
  }
  return deal_to_latecomer(lesson, occupant);
}

void School::take_seat(const Lesson& lesson, rooms::Occupant occupant, const Seating& seating) {
  if (const auto* late = std::get_if<LateDeal>(&seating)) {
    occupant.has_seen_deal = std::ranges::any_of(
        all_seats(lesson), [&occupant](const Place& place) { return place.occupant().pupil == occupant.pupil; });
    return seat_latecomer(lesson, std::move(occupant), *late);
  }
  const auto& [room, number] = std::get<Place>(seating);
  rooms::Roster roster = *room->working().roster;
  roster.seats[number].player = occupant.player;
  roster.seats[number].name = occupant.name;
  roster.seats[number].left = roster.seats[number].is_struck = false;
  room->direct(std::move(roster), {});
}

// A seat at the emptiest table where the pupil has not sat, if there are several; or else a new table.
std::optional<School::LateDeal> School::deal_to_latecomer(const Lesson& lesson, const rooms::Occupant& occupant) const {
  if (!is_playing(lesson)) return std::nullopt;
  const Activity& activity = *lesson.activity;
  const bool has_several = needs_several_tables(activity.options.type());
  const auto seats_at = [](const rooms::Room* table) -> const auto& { return table->working().roster->seats; };
  std::vector<rooms::Room*> open = tables(lesson);
  std::erase_if(open, [&](const rooms::Room* table) {
    return !is_open_to_latecomers(*table) ||
           (has_several && std::ranges::count(seats_at(table), occupant.pupil, &rooms::Occupant::pupil) > 0);
  });
  const games::UsedWords& marks = *classes_.named(lesson.class_id)->marks;
  try {
    if (!open.empty()) {
      rooms::Room* table = std::ranges::min(open, {}, [&](const rooms::Room* one) { return seats_at(one).size(); });
      return LateDeal{table, table->working().game->deal_to_latecomer(activity.options, table->library(), marks)};
    }
    if (!has_several) return std::nullopt;
    return LateDeal{nullptr, activity.options.type().deal(activity.options, 1,
                                                          activity.library.value_or(words_.library()), marks, {})};
  } catch (const Refusal&) {
    return std::nullopt;  // no word is left for them, so they wait for the next activity
  }
}

void School::seat_latecomer(const Lesson& lesson, rooms::Occupant occupant, const LateDeal& late) {
  classes_.mark(lesson.class_id, late.deal);
  if (!late.table) {
    Lesson changed = lesson;
    const int64_t table = ++changed.activity->tables;
    return open_table(*save(std::move(changed)), table, {std::move(occupant)}, late.deal.event);
  }
  rooms::Roster roster = *late.table->working().roster;
  occupant.suspended = occupant.player->suspended_boards.contains(roster.options.board().id);
  roster.seats.push_back(std::move(occupant));
  games::Events events;
  events.push_back(late.deal.event);
  add_pace_events(events, *classes_.named(lesson.class_id), roster.seats, late.table->working());
  late.table->direct(std::move(roster), std::move(events));
}

// Those who were offline or unconfirmed get a seat as soon as they can. One a tick is quick enough.
void School::seat_those_waiting(const Lesson& lesson) {
  if (!lesson.activity) return;
  const std::shared_ptr<const rooms::Roster> waiting = hall(lesson).working().roster;
  for (const rooms::Occupant& occupant : waiting->seats) {
    const auto seating = occupant.is_connected() ? find_seat(lesson, occupant, false) : std::nullopt;
    if (!seating) continue;
    const std::string code = lesson.code;
    hall(lesson).send_out(*occupant.player, rooms::Parting::onward);
    take_seat(lesson, occupant, *seating);
    return refresh(*lessons_.find(code));
  }
}

// Brings the rooms into line with the lesson and its class: the pause, all names, each pupil's pace, and whose seat
// counts.
void School::refresh(const Lesson& lesson) {
  const ClassPtr school_class = classes_.named(lesson.class_id);
  const std::map<std::string, Place> latest = latest_seats(lesson);
  int64_t table = 0;
  for (rooms::Room* room : rooms_of(lesson)) {
    const rooms::RoomState& state = room->working();
    rooms::Roster roster = roster_for(lesson, table++);
    roster.game_id = state.roster->game_id;
    roster.seats = state.roster->seats;
    for (games::Seat seat = 0; seat < roster.seats.size(); ++seat) {
      rooms::Occupant& occupant = roster.seats[seat];
      const Pupil* pupil = school_class->find_pupil(occupant.pupil);
      occupant.name = pupil ? school_class->shown_name(*pupil, occupant.player->id) : store::erased_name;
      if (!pupil) occupant.pupil.clear();
      const auto counting = latest.find(occupant.pupil);
      occupant.is_struck = state.game && (counting == latest.end() || counting->second != Place{room, seat} ||
                                          lesson.attendees.at(occupant.pupil).is_removed);
    }
    games::Events events;
    if (state.game) add_pace_events(events, *school_class, roster.seats, state);
    if (!events.empty() || roster.to_text() != state.roster->to_text())
      room->direct(std::move(roster), std::move(events));
  }
}

}  // namespace ludus::school
