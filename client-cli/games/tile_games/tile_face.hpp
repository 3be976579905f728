#pragma once

#include <string>

#include "client-cli/games/tile_games/state.hpp"
#include "client-cli/ui/canvas.hpp"

namespace ludus::client::tile_games {

inline constexpr int framed_tile_height = 3;

// The columns that a tile of one line needs besides its word.
inline constexpr int slim_tile_margin = 7;

// How a tile looks, and where it lies on a board that may be larger than the window.
struct TileFace {
  Tile tile;
  Rectangle place;  // one line high for a slim tile, which has no frame
  int spot = 0;     // equal for tiles that come to light in the same position, so that they get the same label
  std::string shape;
  std::string caption;  // on the upper edge
  std::string footer;   // on the lower edge
  Style style = Style::plain;
  bool is_pointed_out = false;

  bool is_covered() const { return tile.text.empty(); }
};

// What the player has done with a tile.
struct TileMarks {
  char label = ' ';
  bool is_selected = false;
  bool has_cursor = false;
};

// Each state has a sign of its own, so none depends on colour.
void draw_tile(const Area& area, const TileFace& face, TileMarks marks);

int longest_word(const std::vector<Tile>& tiles);

}  // namespace ludus::client::tile_games
