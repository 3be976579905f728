#include "client-cli/games/status_line.hpp"

#include <fmt/format.h>

#include "client-cli/games/game.hpp"
#include "client-cli/text/phrases.hpp"

namespace ludus::client {
namespace {

Span turn_text(const Party& party) {
  const Room& room = *party.room();
  if (room.paused) {
    return {.text = party.hosting() ? "PAUSED. Resume from the menu (Esc)." : "PAUSED by the host.",
            .style = Style::bad};
  }
  if (!room.turn) return {};
  const Seat& seat = room.seats.at(*room.turn);
  if (party.player_in(*room.turn)) return {.text = fmt::format("Your turn, {}", seat.name), .style = Style::good};
  return {.text = fmt::format("{}'s turn{}", seat.name, seat.is_away() ? " (away)" : ""), .style = Style::strong};
}

}  // namespace

void draw_status_line(const Area& area, const Party& party) {
  constexpr std::chrono::seconds hurry{10};
  const Room& room = *party.room();
  const int end = area.write(0, 0, Line{turn_text(party)});
  Texts remarks;
  if (!room.spectators.empty()) remarks.push_back(fmt::format("{} watching", room.spectators.size()));
  if (room.you) remarks.emplace_back(room.ranked ? "ranked" : "unranked");
  area.write_right(0, fmt::format("{}", fmt::join(remarks, " · ")), Style::faint);
  if (const auto left = room.time_left(Clock::now())) {
    area.write(end + 3, 0, clock_text(*left) + " left ", *left <= hurry ? Style::bad : Style::plain);
  }
}

std::string finish_sentence(const Party& party, const Result& result) {
  const Room& room = *party.room();
  const std::string deed = game_of(room).describe_result(room, result);
  if (!result.board_rank) return fmt::format("You {}. The others play on.", deed);
  return fmt::format("You {}, and entered the top ten at number {}!", deed, *result.board_rank);
}

}  // namespace ludus::client
