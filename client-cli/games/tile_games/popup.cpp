#include "client-cli/games/tile_games/popup.hpp"

#include <algorithm>

namespace ludus::client::tile_games {

void Popup::show(std::string title, Texts paragraphs) {
  title_ = std::move(title);
  paragraphs_ = std::move(paragraphs);
  is_open_ = true;
  scroll_ = {};
}

bool Popup::press(Key key) {
  if (!is_open_) return false;
  if (overflows_ && scroll_.press(key)) return true;
  is_open_ = false;
  return key.code == Key::enter || key.code == Key::escape || key.character == U' ';
}

void Popup::draw(const Area& area) {
  constexpr int widest = 100;
  if (!is_open_) return;
  const int width = std::min(area.width(), widest);
  const std::vector<Line> lines = typeset(paragraphs_, width - 4);
  const int height = std::min(area.height(), static_cast<int>(lines.size()) + 2);
  overflows_ = std::ssize(lines) > height - 2;
  const Area rows = area.below(area.height() - height);
  rows.fill(" ", Style::plain);
  rows.on_click({.code = Key::enter});
  const Area box = rows.centred(width, height);
  box.box(title_);
  box.part(0, height - 1, width - 2, 1).write_right(0, " Enter closes ", Style::faint);
  draw_scrolled(box.part(2, 1, width - 4, height - 2), lines, scroll_);
}

}  // namespace ludus::client::tile_games
