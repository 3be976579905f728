#include "client-cli/ui/text_area.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/ui/widgets.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {

void TextArea::set_text(std::string_view text) {
  lines_.clear();
  for (const std::string_view piece : split(text, '\n')) lines_.push_back(to_code_points(piece));
  if (lines_.empty()) lines_.emplace_back();
  go_to_line(0);
}

std::string TextArea::text() const {
  std::string whole;
  for (const std::u32string& characters : lines_) whole += to_utf8(characters) + '\n';
  if (lines_.back().empty()) whole.pop_back();
  return whole;
}

std::string TextArea::line(size_t index) const { return index < lines_.size() ? to_utf8(lines_[index]) : ""; }

void TextArea::go_to_line(size_t index) {
  row_ = std::min(index, lines_.size() - 1);
  column_ = lines_[row_].size();
}

bool TextArea::press(Key key) { return edit(key) || move(key); }

bool TextArea::edit(Key key) {
  switch (key.code) {
    case Key::text:
    case Key::tab:
      lines_[row_].insert(column_++, 1, key.code == Key::tab ? U'\t' : key.character);
      return true;
    case Key::enter:
      lines_.insert(lines_.begin() + static_cast<ptrdiff_t>(row_) + 1, lines_[row_].substr(column_));
      lines_[row_++].resize(column_);
      column_ = 0;
      return true;
    case Key::backspace:
      if (step_back()) erase_at_caret();
      return true;
    case Key::erase:
      erase_at_caret();
      return true;
    case Key::erase_word:
    case Key::erase_line:
      erase_before_caret(key, lines_[row_], column_);
      return true;
    default:
      return false;
  }
}

bool TextArea::move(Key key) {
  const size_t rows = key.code == Key::page_up || key.code == Key::page_down ? page_ : 1;
  switch (key.code) {
    case Key::left:
      step_back();
      break;
    case Key::right:
      ++column_;
      break;
    case Key::home:
      column_ = 0;
      break;
    case Key::end:
      column_ = lines_[row_].size();
      break;
    case Key::up:
    case Key::page_up:
      row_ -= std::min(row_, rows);
      break;
    case Key::down:
    case Key::page_down:
      row_ = std::min(row_ + rows, lines_.size() - 1);
      break;
    default:
      return false;
  }
  column_ = std::min(column_, lines_[row_].size());
  return true;
}

// False at the start of the text.
bool TextArea::step_back() {
  if (row_ == 0 && column_ == 0) return false;
  if (column_ == 0) {
    go_to_line(row_ - 1);
  } else {
    --column_;
  }
  return true;
}

void TextArea::erase_at_caret() {
  if (column_ < lines_[row_].size()) {
    lines_[row_].erase(column_, 1);
  } else if (row_ + 1 < lines_.size()) {
    lines_[row_] += lines_[row_ + 1];
    lines_.erase(lines_.begin() + static_cast<ptrdiff_t>(row_) + 1);
  }
}

void TextArea::draw(const Area& area, const std::function<bool(const std::string&)>& is_flawed) {
  page_ = std::max(1, area.height());
  top_ = std::clamp(top_, row_ - std::min(row_, page_ - 1), row_);
  for (size_t index = top_; index < std::min(lines_.size(), top_ + page_); ++index) {
    const Area row = area.row(static_cast<int>(index - top_));
    const bool flawed = is_flawed(line(index));
    const int x =
        row.write(0, 0, fmt::format("{:>4}{} ", index + 1, flawed ? '!' : ' '), flawed ? Style::bad : Style::faint);
    draw_line(row.right_of(x), index);
  }
}

// The caret's line scrolls sideways to keep the caret in sight.
void TextArea::draw_line(const Area& row, size_t index) const {
  std::u32string shown = lines_[index];
  std::ranges::replace(shown, U'\t', U'→');
  if (index != row_) return row.write_ends({.text = to_utf8(shown)}, {});
  size_t first = column_ - std::min<size_t>(column_, row.width());
  const auto caret_x = [&] { return width_of(to_utf8(shown.substr(first, column_ - first))); };
  while (first < column_ && caret_x() >= row.width()) ++first;
  row.write(0, 0, to_utf8(shown.substr(first)), Style::strong);
  row.place_cursor(caret_x(), 0);
}

}  // namespace ludus::client
