#include <algorithm>

#include "client-cli/games/dracones/parts.hpp"

namespace ludus::client::dracones {
namespace {

using namespace tile_games;

Style style_of_kind(const std::string& kind) {
  if (kind == "praemium") return Style::green;
  return kind == "noun" ? Style::warm : Style::cool;
}

// A block for each layer, and their number.
std::string height_mark(int layers) {
  std::string mark;
  for (int layer = 0; layer < layers; ++layer) mark += "█";
  return mark + std::to_string(layers);
}

}  // namespace

TileLayout lay_out(const Room& room, Point) {
  constexpr int usual_half_tile = 8;
  std::vector<Tile> tiles = read_tiles(room);
  std::ranges::stable_sort(tiles, {}, &Tile::z);
  const int half_tile = std::max(usual_half_tile, (longest_word(tiles) + 3) / 2);
  const int half_tiles = room.state->at("width");
  TileLayout layout{
      .size = {.x = half_tiles * half_tile, .y = room.state->at("height").get<int>() * framed_tile_height}};
  for (const Tile& tile : tiles) {
    layout.faces.push_back({.tile = tile,
                            .place = {.x = tile.x * half_tile,
                                      .y = tile.y * framed_tile_height,
                                      .width = 2 * half_tile,
                                      .height = framed_tile_height},
                            .spot = (tile.y * half_tiles) + tile.x,
                            .caption = tile.kind == "praemium" ? "prize" : tile.kind,
                            .footer = height_mark(tile.z + 1),
                            .style = style_of_kind(tile.kind)});
  }
  return layout;
}

}  // namespace ludus::client::dracones
