#include "client-cli/session/room.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::client {
namespace {

Pace read_pace(const Json& clock) {
  const auto pace = optional_field<std::string>(clock, "pace");
  if (!pace) return Pace::usual;
  return pace == "none" ? Pace::untimed : Pace::extra_time;
}

// What is dropped here, no screen can show by mistake.
void drop_standings(Room& room) {
  std::erase_if(room.results, [&](const Result& result) { return result.seat != room.you; });
  for (Result& result : room.results) result.board_rank = result.overall_rank = std::nullopt;
  for (size_t seat = 0; seat < room.seats.size(); ++seat) {
    if (seat != room.you) room.seats[seat].totals = nullptr;
  }
}

}  // namespace

std::optional<std::chrono::milliseconds> Room::time_left(Clock::time_point now) const {
  using std::chrono::milliseconds;
  if (!clock_reading || !clock_running) return clock_reading;
  return std::max(*clock_reading - std::chrono::floor<milliseconds>(now - clock_read_at), milliseconds::zero());
}

std::chrono::milliseconds Room::time_played(Clock::time_point now) const {
  if (!clock_running) return played_reading;
  const auto since = std::chrono::floor<std::chrono::milliseconds>(now - clock_read_at);
  return played_reading + std::min(since, clock_reading.value_or(since));
}

const Result* Room::result_of(size_t seat) const {
  const auto found = std::ranges::find(results, seat, &Result::seat);
  return found == results.end() ? nullptr : &*found;
}

const std::string& Room::own_board() const {
  const Result* own = own_result();
  return own != nullptr && own->overall_rank && !own->board_rank ? own->overall_board : board;
}

std::vector<size_t> Room::listed_seats() const {
  std::vector<size_t> listed;
  for (size_t seat = 0; seat < seats.size(); ++seat) {
    if (!seats[seat].struck) listed.push_back(seat);
  }
  return listed;
}

bool Room::has_others_connected() const {
  return std::ranges::any_of(listed_seats(), [this](size_t seat) {
    return seat != you && seats[seat].connected && !seats[seat].computer && !seats[seat].left;
  });
}

bool Room::waits_for_absentees() const {
  return phase == Phase::playing && std::ranges::all_of(listed_seats(), [this](size_t seat) {
           return result_of(seat) != nullptr || seats[seat].is_away();
         });
}

std::string Room::short_name(size_t seat, size_t columns) const {
  Texts names;
  for (const Seat& other : seats) names.push_back(other.name);
  return shorten_among(names.at(seat), names, columns);
}

std::string Room::label() const {
  constexpr size_t widest_class_name = 20;
  constexpr size_t widest_title = 28;
  if (homework) return shorten(homework->title, widest_title);
  if (!lesson) return "room " + code;
  return shorten(lesson->name, widest_class_name) + (lesson->table ? fmt::format(", table {}", *lesson->table) : "") +
         (lesson->team ? ", team " + lesson->team->name : "");
}

std::string Room::sitting() const {
  return fmt::format("{}/{}/{}/{}", code, round, game, lesson ? lesson->table.value_or(0) : 0);
}

std::string Room::stage() const { return fmt::format("{}/{}", sitting(), static_cast<int>(phase)); }

Room read_room(const Json& view, Clock::time_point clock_read_at, std::shared_ptr<const Json> same_state) {
  auto room = read_as<Room>(view);
  room.state = same_state ? std::move(same_state) : std::make_shared<const Json>(view.at("state"));
  room.turn = optional_field<size_t>(*room.state, "turn");
  const Json& clock = view.at("clock");
  room.pace = read_pace(clock);
  room.clock_running = clock.at("running");
  read_into(clock.at("ms_left"), room.clock_reading);
  read_into(clock.at("ms_played"), room.played_reading);
  room.clock_read_at = clock_read_at;
  if (room.pace == Pace::untimed) room.clock_reading.reset();
  if (room.hides_standings()) drop_standings(room);
  return room;
}

std::string ListedRoom::status() const {
  if (is_unattended() && !lesson) return "away";
  if (phase == Phase::lobby) return has_free_seat() ? "open" : "full";
  return phase == Phase::playing ? "playing" : "finished";
}

std::vector<ListedRoom> read_room_list(const Json& reply) {
  auto rooms = read_as<std::vector<ListedRoom>>(reply.at("rooms"));
  std::ranges::sort(rooms, {}, [](const ListedRoom& room) {
    return std::tuple(room.is_unattended(), !room.has_free_seat(), room.code);
  });
  return rooms;
}

}  // namespace ludus::client
