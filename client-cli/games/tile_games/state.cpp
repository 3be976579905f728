#include "client-cli/games/tile_games/state.hpp"

#include <algorithm>
#include <tuple>

namespace ludus::client::tile_games {

std::vector<Tile> read_tiles(const Room& room) {
  std::vector<Tile> tiles;
  for (const Json& tile : room.state->at("tiles")) {
    const std::string kind =
        optional_field<std::string>(tile, tile.contains("colour") ? "colour" : "kind").value_or("");
    const std::string text = optional_field<std::string>(tile, "text").value_or("");
    tiles.push_back({.id = tile.at("id"),
                     .text = kind == "praemium" && !text.empty() ? "PRAEMIUM" : text,
                     .kind = kind,
                     .free = tile.value("free", true),
                     .x = tile.value("x", 0),
                     .y = tile.value("y", 0),
                     .z = tile.value("z", 0),
                     .place = tile.value("place", 0)});
  }
  std::ranges::sort(tiles, {}, [](const Tile& tile) { return std::tuple(tile.place, tile.y, tile.x, tile.z); });
  return tiles;
}

Standing read_standing(const Room& room, size_t seat, Clock::time_point now) {
  const Json& player = room.state->at("players").at(seat);
  Standing standing{
      .seat = seat, .score = player.at("score"), .tiles_left = player.at("tiles_left"), .status = player.at("status")};
  if (standing.status != "playing" || room.description == nullptr) return standing;
  // Each clock starts when its player arrives.
  const auto lateness = [&room](size_t who) {
    return std::chrono::milliseconds(room.state->at("players").at(who).value<int64_t>("late_ms", 0));
  };
  const auto since_start = room.time_played(now) + (room.you ? lateness(*room.you) : std::chrono::milliseconds());
  const auto played = std::max(since_start - lateness(seat), std::chrono::milliseconds());
  standing.score =
      player.at("points").get<int64_t>() - (played.count() / room.description->figures.at("ms_for_one_point"));
  return standing;
}

int64_t own_score(const Room& room, Clock::time_point now) {
  return room.pace == Pace::usual ? read_standing(room, *room.you, now).score : room.state->at("score").get<int64_t>();
}

std::vector<Standing> read_standings(const Room& room, Clock::time_point now) {
  std::vector<Standing> standings;
  standings.reserve(room.seats.size());
  for (const size_t seat : room.listed_seats()) standings.push_back(read_standing(room, seat, now));
  std::ranges::sort(standings, {}, [](const Standing& standing) {
    return std::tuple(standing.status == "quit", -standing.score, standing.seat);
  });
  return standings;
}

bool shares_table(const Room& room) { return room.options.value("table", Json()) == "shared" && room.seats.size() > 1; }

bool has_help(const Room& room) { return !room.state->value("shown", Json::array()).empty(); }

Json paid_hints(const Room& room) { return room.state->value("hints", Json::array()); }

Json paid_hint_about(const Room& room, TileId tile) {
  for (const Json& hint : paid_hints(room)) {
    if (hint.at("tiles").front().at("id") == tile) return hint;
  }
  return nullptr;
}

Json hint_action(TileId tile) { return {{"type", "hint"}, {"tile", tile}}; }

Json no_more_action(const Room& room) {
  Json action{{"type", "no_more"}};
  if (room.state->contains("version")) action["version"] = room.state->at("version");
  return action;
}

}  // namespace ludus::client::tile_games
