#pragma once

#include <map>
#include <vector>

#include "client-cli/games/tile_games/tile_face.hpp"

namespace ludus::client::tile_games {

// A game's tiles as they are drawn. Later faces lie on top.
struct TileLayout {
  std::vector<TileFace> faces;
  Point size;  // of the whole board, which does not shrink as tiles go
};

// The tiles on the screen, with their labels, the cursor and the selection. It knows no rules and sends nothing.
class TileBoard {
 public:
  // Returns false if a selected tile has gone, and then drops the selection.
  bool lay(TileLayout layout);

  // Scrolls to the cursor, and draws only whole tiles. Returns arrows to the sides that have more.
  std::string draw(const Area& area);

  // Whether the key was an arrow.
  bool move_cursor(Key key);

  // The uncovered tile that a label, a click, Enter or Space means, or null. The cursor goes there.
  const Tile* point_at(Key key);

  const TileIds& selection() const { return selection_; }
  void toggle(TileId tile);
  void clear_selection() { selection_.clear(); }

 private:
  void give_labels();
  char label_of(const TileFace& face) const;
  const TileFace* at_cursor() const;
  void scroll_to_cursor(const Area& area);

  std::vector<TileFace> faces_;
  Point size_;
  std::map<int, char> labels_;  // by spot
  Point cursor_;                // on the board; the nearest uncovered tile has it
  Point scrolled_;
  TileIds selection_;
};

}  // namespace ludus::client::tile_games
