#pragma once

#include "client-cli/games/bog/state.hpp"
#include "client-cli/ui/canvas.hpp"

namespace ludus::client::bog {

// The picture of a board, as large as the space allows.
class Cubes {
 public:
  // The space is for a whole screen, of which the board leaves enough for the lists beside it.
  Cubes(size_t side, const Area& space);

  int width() const { return (side_ * (size_.x + gap_.x)) - gap_.x; }
  int height() const { return (side_ * (size_.y + gap_.y)) - gap_.y; }

  // The cubes of the path get a double frame, with the numbers of their steps in it.
  void draw(const Area& area, const Board& board, const Path& path) const;

 private:
  Point corner_of(int cell) const;
  Area cube(const Area& area, int cell) const;
  void draw_arrow(const Area& area, int from, int to) const;

  int side_;
  Point size_;
  Point gap_;
};

}  // namespace ludus::client::bog
