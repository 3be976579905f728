#pragma once

#include <string>

#include "client-cli/ui/widgets.hpp"

namespace ludus::client::tile_games {

// An explanation in a box at the foot of the board.
class Popup {
 public:
  void show(std::string title, Texts paragraphs);
  void show_again() { is_open_ = !paragraphs_.empty(); }
  bool is_open() const { return is_open_; }

  // Any key closes it, unless it scrolls. Only Enter, Space and Esc are used up by that, so a player can just play on.
  bool press(Key key);

  void draw(const Area& area);

 private:
  std::string title_;
  Texts paragraphs_;
  bool is_open_ = false;
  bool overflows_ = false;  // as last drawn
  Scroll scroll_;
};

}  // namespace ludus::client::tile_games
