#include "client-cli/games/status_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/games/game.hpp"
#include "client-cli/session/homework_text.hpp"
#include "client-cli/text/phrases.hpp"

namespace ludus::client {
namespace {

Span turn_text(const Party& party) {
  const Room& room = *party.room();
  if (room.paused) {
    const char* for_others = room.lesson ? "PAUSED by the teacher." : "PAUSED by the host.";
    return {.text = party.hosting() ? "PAUSED. Resume from the menu (Esc)." : for_others, .style = Style::bad};
  }
  if (!room.turn) return {};
  const Seat& seat = room.seats.at(*room.turn);
  if (party.player_in(*room.turn)) return {.text = fmt::format("Your turn, {}", seat.name), .style = Style::good};
  return {.text = fmt::format("{}'s turn{}", seat.name, seat.is_away() ? " (away)" : ""), .style = Style::strong};
}

}  // namespace

void draw_status_line(const Area& area, const Party& party) {
  const Room& room = *party.room();
  const int end = area.write(0, 0, Line{turn_text(party)});
  draw_remarks(area, room);
  if (const auto left = room.time_left(Clock::now())) {
    area.write(end + 3, 0, clock_text(*left) + " left ", is_nearly_up(*left) ? Style::bad : Style::plain);
  }
}

std::string brief_status(const Party& party) {
  const Room* room = party.room();
  if (room == nullptr || room->phase != Phase::playing) return "";
  if (room->paused) return "PAUSED";
  Texts parts;
  if (room->turn && party.player_in(*room->turn) && room->seats.size() > 1) parts.emplace_back("your turn");
  if (const auto left = room->time_left(Clock::now())) {
    parts.push_back(clock_text(*left) + " left");
  } else if (game_of(*room).has_tiles && room->pace != Pace::untimed) {
    parts.push_back("Time " + stopwatch_text(room->time_played(Clock::now())));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

int draw_remarks(const Area& area, const Room& room) {
  Texts remarks;
  if (!room.spectators.empty()) remarks.push_back(fmt::format("{} watching", room.spectators.size()));
  if (room.tells_of_ranking()) remarks.emplace_back(room.ranked ? "ranked" : "unranked");
  if (room.homework) remarks.push_back(brief_progress(*room.homework));
  const std::string text = fmt::format("{}", fmt::join(remarks, " · "));
  area.write_right(0, text, room.homework ? Style::title : Style::faint);
  return width_of(text);
}

bool is_nearly_up(std::chrono::milliseconds left) { return left <= std::chrono::seconds(10); }

std::string others_sentence(const Room& room) {
  return room.waits_for_absentees() ? "The others are away, so the game ends soon." : "The others play on.";
}

std::string finish_sentence(const Party& party, const Result& result) {
  const Room& room = *party.room();
  const std::string deed = game_of(room).describe_result(room, result);
  if (!result.entered_top_ten()) return fmt::format("You {}. {}", deed, others_sentence(room));
  return fmt::format("You {}, and {}!", deed, top_ten_phrase(result));
}

}  // namespace ludus::client
