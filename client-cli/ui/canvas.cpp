#include "client-cli/ui/canvas.hpp"

#include <algorithm>
#include <cwchar>

#include "client-cli/text/layout.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

// Curses goes by the C library, so that has the last word wherever it knows the character.
int columns_of(char32_t character) {
  const int columns = ::wcwidth(static_cast<wchar_t>(character));
  return columns >= 0 ? columns : static_cast<int>(display_width(to_utf8({&character, 1})));
}

}  // namespace

int width_of(std::string_view text) {
  int columns = 0;
  for (const char32_t character : to_code_points(printable(text))) columns += columns_of(character);
  return columns;
}

std::optional<Key> meaning_of_click(Key click, const std::vector<Hotspot>& hotspots) {
  const auto hit = std::find_if(hotspots.rbegin(), hotspots.rend(),
                                [&](const Hotspot& hotspot) { return hotspot.place.holds(click.at); });
  if (hit == hotspots.rend()) return std::nullopt;
  if (hit->key.is_click()) return Key{.code = click.code, .item = hit->key.item};
  return click.code == Key::click ? std::optional(hit->key) : std::nullopt;
}

Canvas::Canvas(int width, int height) : width_(width), rows_(height, std::vector<Cell>(width)) {}

void Canvas::put(int x, int y, char32_t character, int columns, Style style) {
  std::vector<Cell>& row = rows_[y];
  // Half of a wide character cannot stay when the other half is covered.
  if (row[x].glyph.empty()) row[x - 1].glyph = U" ";
  if (x + columns < width_ && row[x + columns].glyph.empty()) row[x + columns].glyph = U" ";
  row[x] = {.glyph = {character}, .style = style};
  if (columns == 2) row[x + 1] = {.glyph = {}, .style = style};
}

Area Area::part(int x, int y, int width, int height) const {
  Area inner = *this;
  x = std::clamp(x, 0, width_);
  y = std::clamp(y, 0, height_);
  inner.origin_ = {.x = origin_.x + x, .y = origin_.y + y};
  inner.width_ = std::clamp(width, 0, width_ - x);
  inner.height_ = std::clamp(height, 0, height_ - y);
  return inner;
}

Area Area::centred(int width, int height) const {
  return part((width_ - width) / 2, (height_ - height) / 2, width, height);
}

int Area::write(int x, int y, std::string_view text, Style style) const {
  if (y < 0 || y >= height_) return x;
  x = std::max(x, 0);
  std::optional<int> last;
  for (const char32_t character : to_code_points(printable(text))) {
    const int columns = columns_of(character);
    if (columns == 0) {
      if (last) canvas_->add_accent(origin_.x + *last, origin_.y + y, character);
      continue;
    }
    if (x + columns > width_) break;
    canvas_->put(origin_.x + x, origin_.y + y, character, columns, style);
    last = x;
    x += columns;
  }
  return x;
}

int Area::write(int x, int y, const Line& line) const {
  for (const Span& span : line) x = write(x, y, span.text, span.style);
  return x;
}

void Area::write_centred(int y, std::string_view text, Style style) const {
  const std::string fitting = shorten(text, width_);
  write((width_ - width_of(fitting)) / 2, y, fitting, style);
}

void Area::write_right(int y, std::string_view text, Style style) const {
  write(width_ - width_of(text), y, text, style);
}

void Area::write_ends(const Span& left, const Span& right) const {
  const int taken = right.text.empty() ? 0 : width_of(right.text) + 1;
  write(0, 0, shorten(left.text, std::max(0, width_ - taken)), left.style);
  write_right(0, right.text, right.style);
}

int Area::write_paragraph(int y, std::string_view paragraph, Style style) const {
  for (const std::string& line : wrap(paragraph, width_)) write(0, y++, line, style);
  return y;
}

void Area::fill(std::string_view character, Style style) const {
  const char32_t code_point = to_code_points(character).front();
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) canvas_->put(origin_.x + x, origin_.y + y, code_point, 1, style);
  }
}

void Area::restyle(Style style) const {
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) canvas_->restyle(origin_.x + x, origin_.y + y, style);
  }
}

void Area::frame(bool doubled, Style style) const {
  const int right = width_ - 1;
  const int bottom = height_ - 1;
  for (const int x : {0, right}) part(x, 0, 1, height_).fill(doubled ? "║" : "│", style);
  for (const int y : {0, bottom}) row(y).fill(doubled ? "═" : "─", style);
  write(0, 0, doubled ? "╔" : "┌", style);
  write(right, 0, doubled ? "╗" : "┐", style);
  write(0, bottom, doubled ? "╚" : "└", style);
  write(right, bottom, doubled ? "╝" : "┘", style);
}

Area Area::box(std::string_view title) const {
  fill(" ", Style::plain);
  frame(false, Style::plain);
  part(2, 0, width_ - 4, 1).write(0, 0, " " + std::string(title) + " ", Style::title);
  return part(3, 2, width_ - 6, height_ - 4);
}

void Area::place_cursor(int x, int y) const {
  if (x < width_ && y < height_) canvas_->cursor = {.x = origin_.x + x, .y = origin_.y + y};
}

void Area::on_click(Key key) const {
  canvas_->hotspots.push_back(
      {.place = {.x = origin_.x, .y = origin_.y, .width = width_, .height = height_}, .key = key});
}

void Area::ignore_clicks() const {
  std::erase_if(canvas_->hotspots, [this](const Hotspot& hotspot) {
    return hotspot.place.y >= origin_.y && hotspot.place.y < origin_.y + height_;
  });
}

}  // namespace ludus::client
