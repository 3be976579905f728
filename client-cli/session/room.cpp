#include "client-cli/session/room.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::client {
namespace {

Phase read_phase(const std::string& phase) {
  if (phase == "lobby") return Phase::lobby;
  return phase == "playing" ? Phase::playing : Phase::finished;
}

Seat read_seat(const Json& seat) {
  return {.name = seat.at("name"),
          .computer = optional_field<std::string>(seat, "computer"),
          .connected = seat.at("connected"),
          .left = seat.value("left", false),
          .struck = seat.value("struck", false),
          .totals = seat.value("totals", Json())};
}

Result read_result(const Json& result) {
  return {.seat = result.at("seat"),
          .score = result.at("score"),
          .rank = result.at("rank"),
          .outcome = result.at("outcome"),
          .play_time = std::chrono::milliseconds(result.at("play_ms").get<int64_t>()),
          .ranked = result.at("ranked"),
          .board = optional_field<std::string>(result, "board").value_or(""),
          .board_rank = optional_field<int64_t>(result, "board_rank"),
          .overall_board = optional_field<std::string>(result, "overall_board").value_or(""),
          .overall_rank = optional_field<int64_t>(result, "overall_rank")};
}

Lesson read_lesson(const Json& lesson) {
  return {.class_id = lesson.at("class"),
          .class_name = lesson.at("name"),
          .table = optional_field<int64_t>(lesson, "table"),
          .standings = lesson.at("standings")};
}

Pace read_pace(const Json& clock) {
  const auto pace = optional_field<std::string>(clock, "pace");
  if (!pace) return Pace::usual;
  return pace == "none" ? Pace::untimed : Pace::extra_time;
}

NextGame read_next_game(const Json& view) {
  const auto next_game = optional_field<std::string>(view, "next_game");
  if (!next_game) return NextGame::watch;
  return next_game == "seat" ? NextGame::seat : NextGame::full;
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
  if (!lesson) return "room " + code;
  return shorten(lesson->class_name, widest_class_name) +
         (lesson->table ? fmt::format(", table {}", *lesson->table) : "");
}

std::string Room::sitting() const {
  return fmt::format("{}/{}/{}/{}", code, round, game, lesson ? lesson->table.value_or(0) : 0);
}

std::string Room::stage() const { return fmt::format("{}/{}", sitting(), static_cast<int>(phase)); }

Room read_room(const Json& view, Clock::time_point clock_read_at, std::shared_ptr<const Json> same_state) {
  Room room{.code = view.at("code"),
            .game = view.at("game"),
            .phase = read_phase(view.at("phase")),
            .round = view.at("round"),
            .is_private = view.at("private"),
            .options = view.at("options"),
            .fixed_deal = view.value("fixed_deal", false),
            .ranked = view.at("ranked"),
            .unranked_reason = optional_field<std::string>(view, "unranked_reason").value_or(""),
            .you = optional_field<size_t>(view, "you"),
            .host = optional_field<size_t>(view, "host"),
            .host_name = optional_field<std::string>(view, "host_name").value_or(""),
            .hosting = view.at("hosting"),
            .away_host = optional_field<std::string>(view, "away_host").value_or(""),
            .max_seats = view.at("max_seats"),
            .spectators = view.at("spectators"),
            .waiting = optional_field<Texts>(view, "waiting").value_or(Texts()),
            .next_game = read_next_game(view),
            .shown_as = optional_field<std::string>(view, "shown_as").value_or(""),
            .paused = view.at("paused"),
            .state = same_state ? std::move(same_state) : std::make_shared<const Json>(view.at("state")),
            .turn = optional_field<size_t>(view.at("state"), "turn"),
            .pace = read_pace(view.at("clock")),
            .clock_running = view.at("clock").at("running"),
            .played_reading = std::chrono::milliseconds(view.at("clock").value<int64_t>("ms_played", 0)),
            .clock_read_at = clock_read_at};
  if (const auto ms_left = optional_field<int64_t>(view.at("clock"), "ms_left")) room.clock_reading.emplace(*ms_left);
  for (const Json& seat : view.at("seats")) room.seats.push_back(read_seat(seat));
  for (const Json& result : view.at("results")) room.results.push_back(read_result(result));
  if (view.contains("lesson")) room.lesson = read_lesson(view.at("lesson"));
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
  std::vector<ListedRoom> rooms;
  for (const Json& room : reply.at("rooms")) {
    rooms.push_back({.code = room.at("code"),
                     .game = room.at("game"),
                     .phase = read_phase(room.at("phase")),
                     .host_name = optional_field<std::string>(room, "host_name").value_or(""),
                     .players = room.at("players"),
                     .connected = room.at("connected"),
                     .max_seats = room.at("max_seats"),
                     .options = room.at("options"),
                     .lesson = optional_field<std::string>(room, "lesson")});
  }
  std::ranges::sort(rooms, {}, [](const ListedRoom& room) {
    return std::tuple(room.is_unattended(), !room.has_free_seat(), room.code);
  });
  return rooms;
}

}  // namespace ludus::client
