#include "client-cli/games/tile_games/standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "client-cli/games/game.hpp"
#include "client-cli/session/lesson.hpp"
#include "client-cli/text/phrases.hpp"
#include "client-cli/ui/lists.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::tile_games {
namespace {

// "12 left", or how the player's game ended.
std::string progress_of(const Standing& standing) {
  // A shared table ends for everybody, also for those who took nothing from it.
  if (standing.tiles_left == 0 && standing.status == "no_more") return "finished";
  static const std::map<std::string, std::string> endings{{"cleared", "cleared"},
                                                          {"no_more", "no more"},
                                                          {"time_up", "time up"},
                                                          {"quit", "gave up"},
                                                          {"ended", "stopped"}};
  const auto ending = endings.find(standing.status);
  return ending != endings.end() ? ending->second : fmt::format("{} left", standing.tiles_left);
}

// Equal scores share a place.
size_t place_of(const std::vector<Standing>& standings, size_t index) {
  const auto figure = [&](size_t at) { return std::pair(standings[at].status == "quit", standings[at].score); };
  while (index > 0 && figure(index - 1) == figure(index)) --index;
  return index + 1;
}

std::optional<size_t> own_index(const std::vector<Standing>& standings, const Room& room) {
  if (!room.you) return std::nullopt;
  return std::ranges::find(standings, *room.you, &Standing::seat) - standings.begin();
}

}  // namespace

void draw_leaders(const Area& row, const Room& room, Clock::time_point now) {
  constexpr size_t name_width = 12;
  const std::vector<Standing> standings = read_standings(room, now);
  int x = row.write(0, 0,
                    fmt::format("Place {} of {}{}", place_of(standings, own_index(standings, room).value_or(0)),
                                standings.size(), room.still_playing() ? "" : " so far"),
                    Style::title);
  for (const Standing& standing : standings) {
    const std::string entry =
        fmt::format(" · {} {} ({})", room.short_name(standing.seat, name_width), standing.score, progress_of(standing));
    if (x + width_of(entry) > row.width()) break;
    x = row.write(x, 0, entry, room.you == standing.seat ? Style::strong : Style::plain);
  }
}

void draw_standings(const Area& area, const Room& room, Clock::time_point now, Scroll& scroll) {
  constexpr int narrowest_column = 34;
  const std::vector<Standing> standings = read_standings(room, now);
  const auto draw_one = [&](const Area& row, size_t index) {
    const Standing& standing = standings[index];
    const Seat& seat = room.seats.at(standing.seat);
    const bool is_own = room.you == standing.seat;
    const Style style = is_own ? Style::strong : Style::plain;
    const bool is_missing = seat.is_away() && standing.status == "playing";
    const std::string place = fmt::format("{:>2}.{}", place_of(standings, index), is_own ? '>' : ' ');
    const std::string figures = fmt::format("{} {:>8}", standing.score, is_missing ? "away" : progress_of(standing));
    const int name_width = std::max(0, row.width() - width_of(place + figures) - 1);
    row.write_ends({.text = place + room.short_name(standing.seat, name_width), .style = style},
                   {.text = figures, .style = style});
  };
  draw_list(area, {.count = standings.size(), .narrowest = narrowest_column, .draw = draw_one}, scroll,
            own_index(standings, room));
}

Texts standings_sentences(const Room& room, Clock::time_point now) {
  if (room.hides_standings()) return {standings_are_hidden};
  const std::vector<Standing> standings = read_standings(room, now);
  Texts sentences;
  for (const Standing& standing : standings) {
    sentences.push_back(fmt::format("In place {}, {} has {} ({}).", place_of(standings, sentences.size()),
                                    room.seats.at(standing.seat).name, count_of(standing.score, "point"),
                                    progress_of(standing)));
  }
  return sentences;
}

std::string describe_result(const Room& room, const Result& result) {
  const Standing standing = read_standing(room, result.seat, room.clock_read_at);
  const std::string points = count_of(result.score, "point");
  if (result.outcome == "gave_up") return "gave up at " + points;
  if (result.outcome == "ended") return "had " + points + " when the game was ended";
  if (standing.status == "cleared")
    return fmt::format("{} the table with {}", shares_table(room) ? "helped to clear" : "cleared", points);
  if (standing.tiles_left == 0) return "had " + points + " when the last tile was taken";
  return fmt::format("{} at {}, with {} left", standing.status == "time_up" ? "ran out of time" : "finished", points,
                     count_of(standing.tiles_left, "tile"));
}

Texts results_table(const Room& room, int width) {
  const int name_width = std::max(8, width - 38);
  std::vector<Texts> rows{{"", "Name", "Points", "Left", "Time", ""}};
  for (const Result& result : room.results) {
    const Standing standing = read_standing(room, result.seat, room.clock_read_at);
    rows.push_back({place_text(room, result), room.short_name(result.seat, name_width), std::to_string(result.score),
                    std::to_string(standing.tiles_left), stopwatch_text(result.play_ms), progress_of(standing)});
  }
  return tabulate(rows, "rlrrrl");
}

bool ended_by_own_move(const Room& room) {
  if (!room.you || shares_table(room)) return false;
  const std::string status = read_standing(room, *room.you, room.clock_read_at).status;
  return status == "cleared" || status == "no_more";
}

}  // namespace ludus::client::tile_games
