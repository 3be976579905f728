#include <algorithm>

#include "client-cli/games/parimpar/parts.hpp"

namespace ludus::client::parimpar {
namespace {

using namespace tile_games;

Span shape_of(const std::string& colour) {
  if (colour == "red") return {.text = "●", .style = Style::red};
  return colour == "green" ? Span{.text = "▲", .style = Style::green} : Span{.text = "■", .style = Style::blue};
}

// The places of a table.
struct Places {
  Places(int narrowest, int tile_height, int window_width)
      : columns(std::clamp(window_width / narrowest, 1, 3)),
        cell{.x = std::max(narrowest, usual_width), .y = tile_height} {}

  Point size(int places) const { return {.x = columns * cell.x, .y = (places + columns - 1) / columns * cell.y}; }
  Rectangle at(int place) const {
    return {.x = place % columns * cell.x, .y = place / columns * cell.y, .width = cell.x, .height = cell.y};
  }

  static constexpr int usual_width = 26;
  int columns;
  Point cell;
};

}  // namespace

TileLayout lay_out(const Room& room, Point window) {
  constexpr int usual_places = 12;
  const std::vector<Tile> tiles = read_tiles(room);
  const int places = std::max(usual_places, tiles.empty() ? 0 : tiles.back().place + 1);
  Places grid(longest_word(tiles) + 2, framed_tile_height, window.x);
  if (grid.size(places).y > window.y) grid = Places(longest_word(tiles) + slim_tile_margin, 1, window.x);
  TileLayout layout{.size = grid.size(places)};
  for (const Tile& tile : tiles) {
    const Span shape = shape_of(tile.kind);
    layout.faces.push_back({.tile = tile,
                            .place = grid.at(tile.place),
                            .spot = tile.place,
                            .shape = shape.text,
                            .caption = tile.kind,
                            .style = shape.style,
                            .is_pointed_out = is_shown(room, tile)});
  }
  return layout;
}

bool is_shown(const Room& room, const Tile& tile) {
  const Json& shown = room.state->at("shown");
  return std::find(shown.begin(), shown.end(), tile.id) != shown.end();
}

}  // namespace ludus::client::parimpar
