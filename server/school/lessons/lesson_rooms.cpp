#include "server/school/lessons/lesson_rooms.hpp"

#include <algorithm>

namespace ludus::school {

LessonRooms::LessonRooms(const rooms::Rooms& rooms, const Lesson& lesson)
    : lesson_(lesson), all_{&rooms.at(lesson.code)} {
  for (int64_t table = 1; lesson.activity && table <= lesson.activity->tables; ++table) {
    all_.push_back(&rooms.at(lesson.key_of_table(table)));
  }
}

std::vector<LessonSeat> LessonRooms::present() const {
  std::vector<LessonSeat> seats;
  for (rooms::Room* room : all_) {
    room->seating().for_each_member([&](const auto&, auto seat) { seats.push_back({room, *seat}); });
  }
  return seats;
}

std::optional<LessonSeat> LessonRooms::seat_of(std::string_view pupil) const {
  for (const LessonSeat& seat : present()) {
    if (seat.pupil() == pupil) return seat;
  }
  return std::nullopt;
}

std::vector<LessonSeat> LessonRooms::all_seats() const {
  std::vector<LessonSeat> seats;
  for (rooms::Room* table : tables()) {
    for (games::Seat seat = 0; seat < table->seating().seats.size(); ++seat) seats.push_back({table, seat});
  }
  return seats;
}

std::map<std::string, LessonSeat> LessonRooms::latest_seats() const {
  const auto lateness = [](const LessonSeat& seat) {
    const rooms::Occupant& occupant = seat.occupant();
    return std::tuple(occupant.is_member(), !occupant.is_struck, occupant.notes.as<SeatedPupil>().has_seen_deal);
  };
  std::map<std::string, LessonSeat> latest;
  for (const LessonSeat& seat : all_seats()) {
    if (seat.pupil().empty() || lesson_.barred.contains(seat.occupant().player->id)) continue;
    LessonSeat& kept = latest.emplace(seat.pupil(), seat).first->second;
    if (lateness(seat) >= lateness(kept)) kept = seat;
  }
  return latest;
}

bool LessonRooms::has_sat(const std::string& pupil) const {
  return std::ranges::count(all_seats(), pupil, &LessonSeat::pupil) > 0;
}

bool LessonRooms::is_class_playing() const {
  return std::ranges::any_of(
      tables(), [](const rooms::Room* table) { return table->working().seen_by({}).phase() == rooms::Phase::playing; });
}

bool LessonRooms::is_anybody_playing() const {
  return std::ranges::any_of(tables(), [](const rooms::Room* table) { return !table->working().playing.empty(); });
}

void LessonRooms::require_anybody_playing() const {
  if (!is_anybody_playing()) throw Refusal("not_playing", "No game is running.");
}

bool LessonRooms::has_time_limit() const {
  return std::ranges::any_of(
      tables(), [](const rooms::Room* table) { return table->working().seen_by({}).time_limit().has_value(); });
}

// A table that was opened for a latecomer has a younger clock.
games::GameTime LessonRooms::time_played() const {
  games::GameTime longest{};
  for (const LessonSeat& one : all_seats()) {
    const rooms::Timing& timing = one.state().timing;
    const games::GameTime now =
        std::min(one.room->clock().game_time(), timing.limit().value_or(games::GameTime::max()));
    longest = std::max(longest, one.late_by() + timing.played(one.seat, now));
  }
  return longest;
}

}  // namespace ludus::school
