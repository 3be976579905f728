#include "client-cli/ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {

void erase_before_caret(Key key, std::u32string& characters, size_t& caret) {
  const auto follows_blank = [&](size_t place) {
    return characters[place - 1] == U' ' || characters[place - 1] == U'\t';
  };
  size_t start = key.code == Key::erase_line ? 0 : caret;
  if (key.code == Key::backspace && start > 0) --start;
  if (key.code == Key::erase_word) {
    while (start > 0 && follows_blank(start)) --start;
    while (start > 0 && !follows_blank(start)) --start;
  }
  characters.erase(start, caret - start);
  caret = start;
}

TextField::TextField(size_t longest, std::string_view text)
    : longest_(longest), characters_(to_code_points(text)), caret_(characters_.size()) {}

std::string TextField::text() const { return to_utf8(characters_); }

void TextField::clear() {
  characters_.clear();
  caret_ = 0;
}

bool TextField::press(Key key) {
  switch (key.code) {
    case Key::text:
      if (characters_.size() < longest_) characters_.insert(caret_++, 1, key.character);
      return true;
    case Key::backspace:
    case Key::erase_word:
    case Key::erase_line:
      erase_before_caret(key, characters_, caret_);
      return true;
    case Key::erase:
      characters_.erase(caret_, 1);
      return true;
    case Key::left:
      if (caret_ > 0) --caret_;
      return true;
    case Key::right:
      caret_ = std::min(caret_ + 1, characters_.size());
      return true;
    case Key::home:
      caret_ = 0;
      return true;
    case Key::end:
      caret_ = characters_.size();
      return true;
    default:
      return false;
  }
}

void TextField::draw(const Area& area, bool focused, size_t wrong_from) const {
  size_t first = caret_ - std::min<size_t>(caret_, area.width());
  const auto caret_column = [&] { return width_of(to_utf8(characters_.substr(first, caret_ - first))); };
  while (first < caret_ && caret_column() >= area.width()) ++first;
  area.fill("_", Style::faint);
  const size_t wrong = std::clamp(wrong_from, first, characters_.size());
  area.write(0, 0,
             Line{{.text = to_utf8(characters_.substr(first, wrong - first)), .style = Style::strong},
                  {.text = to_utf8(characters_.substr(wrong)), .style = Style::bad}});
  if (focused) area.place_cursor(caret_column(), 0);
}

size_t cycle(size_t index, size_t count, bool forwards) {
  return count == 0 ? 0 : (index + (forwards ? 1 : count - 1)) % count;
}

bool Selection::press(Key key, size_t count) {
  if (key.code != Key::up && key.code != Key::down) return false;
  index_ = cycle(index(count), count, key.code == Key::down);
  return true;
}

int Selection::first_in_sight(const Area& area, size_t count) const {
  return std::max(0, static_cast<int>(index(count)) + 1 - area.height());
}

void Selection::draw(const Area& area, const Texts& rows) const {
  const auto selected = static_cast<int>(index(rows.size()));
  const int first = first_in_sight(area, rows.size());
  for (int i = first; i < std::ssize(rows); ++i) {
    const Style style = i == selected ? Style::selected : Style::plain;
    area.row(i - first).fill(" ", style);
    area.write(0, i - first, shorten((i == selected ? "> " : "  ") + rows[i], area.width()), style);
  }
}

bool press_shortcut(const MenuItems& items, Key key) {
  const auto item = std::ranges::find(items, key.shortcut(), &MenuItem::shortcut);
  if (item == items.end()) return false;
  item->action();
  return true;
}

Selection Menu::selection_in(const MenuItems& items) const {
  Selection selection;
  const auto item = std::ranges::find(items, selected_shortcut_, &MenuItem::shortcut);
  if (item != items.end()) selection.select(item - items.begin());
  return selection;
}

bool Menu::press(Key key, const MenuItems& items) {
  Selection selection = selection_in(items);
  if (selection.press(key, items.size())) {
    selected_shortcut_ = items[selection.index(items.size())].shortcut;
    return true;
  }
  if (key.code != Key::enter) return press_shortcut(items, key);
  items[selection.index(items.size())].action();
  return true;
}

void Menu::draw(const Area& area, const MenuItems& items) const {
  Texts rows;
  for (const MenuItem& item : items)
    rows.push_back(fmt::format("{}  {}", ascii_upper({&item.shortcut, 1}), item.label));
  const Selection selection = selection_in(items);
  selection.draw(area, rows);
  const int first = selection.first_in_sight(area, items.size());
  for (int i = first; i < std::ssize(items); ++i) {
    area.row(i - first).on_click({.character = static_cast<char32_t>(items[i].shortcut)});
  }
}

bool Scroll::press(Key key) {
  switch (key.code) {
    case Key::up:
      --offset_;
      break;
    case Key::down:
      ++offset_;
      break;
    case Key::page_up:
      offset_ -= page_;
      break;
    case Key::page_down:
      offset_ += page_;
      break;
    case Key::home:
      offset_ = 0;
      break;
    case Key::end:
      offset_ = INT_MAX / 2;
      break;
    default:
      return false;
  }
  return true;
}

int Scroll::offset(int total, int visible) {
  page_ = std::max(1, visible - 1);
  offset_ = std::clamp(offset_, 0, std::max(0, total - visible));
  return offset_;
}

void draw_scrolled(const Area& area, const std::vector<Line>& lines, Scroll& scroll) {
  const auto total = static_cast<int>(lines.size());
  const int visible = total > area.height() ? area.height() - 1 : total;
  const int first = scroll.offset(total, visible);
  for (int y = 0; y < visible; ++y) area.write(0, y, lines[first + y]);
  if (visible == total) return;
  const bool at_end = first + visible == total;
  area.rule(visible);
  area.write_right(visible,
                   fmt::format(" {} lines {}-{} of {}", at_end ? "↑" : "↓ more:", first + 1, first + visible, total),
                   Style::title);
}

void draw_tabs(const Area& row, const Texts& labels, size_t chosen, int gap) {
  int x = 0;
  for (size_t i = 0; i < labels.size(); ++i) {
    x = gap + (i == chosen ? row.write(x, 0, fmt::format("[{}]", labels[i]), Style::selected)
                           : row.write(x, 0, fmt::format(" {} ", labels[i]), Style::faint));
  }
}

std::vector<Line> typeset(const Texts& paragraphs, int width) {
  std::vector<Line> lines;
  for (const std::string& paragraph : paragraphs) {
    const bool is_heading = paragraph.starts_with("# ");
    for (const std::string& line : wrap(paragraph.substr(is_heading ? 2 : 0), width)) {
      lines.push_back({{.text = line, .style = is_heading ? Style::title : Style::plain}});
    }
  }
  return lines;
}

}  // namespace ludus::client
