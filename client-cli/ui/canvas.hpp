#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client-cli/ui/key.hpp"

namespace ludus::client {

// What text is for. The terminal picks the looks, and may have no colours, so a style must never be the only cue.
// `paper` is black on white, for a camera to read.
enum class Style : uint8_t {
  plain,
  strong,
  faint,
  title,
  good,
  bad,
  cool,
  warm,
  selected,
  bar,
  red,
  green,
  blue,
  paper
};

struct Span {
  std::string text;
  Style style = Style::plain;
};

using Line = std::vector<Span>;

struct Cell {
  std::u32string glyph = U" ";  // a character and its accents; empty for the right half of a wide one
  Style style = Style::plain;
};

struct Rectangle {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool holds(Point point) const { return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height; }
};

// A part of the picture where a click stands for a key, or for a click on the key's `item`.
struct Hotspot {
  Rectangle place;
  Key key;
};

// What a click means: nothing, unless it hits one of these. Later ones lie on top.
std::optional<Key> meaning_of_click(Key click, const std::vector<Hotspot>& hotspots);

// The columns that the text takes on a canvas.
int width_of(std::string_view text);

// One whole picture for the terminal. Screens draw on this and never on the terminal, so they can be tested without.
class Canvas {
 public:
  Canvas(int width, int height);

  int width() const { return width_; }
  int height() const { return static_cast<int>(rows_.size()); }
  const Cell& at(int x, int y) const { return rows_[y][x]; }

  void put(int x, int y, char32_t character, int columns, Style style);
  void restyle(int x, int y, Style style) { rows_[y][x].style = style; }
  void add_accent(int x, int y, char32_t accent) { rows_[y][x].glyph += accent; }

  std::optional<Point> cursor;
  std::vector<Hotspot> hotspots;

 private:
  int width_;
  std::vector<std::vector<Cell>> rows_;
};

// A rectangle of a canvas, with its own origin. All text is made printable, and what does not fit is cut off.
class Area {
 public:
  explicit Area(Canvas& canvas) : canvas_(&canvas), width_(canvas.width()), height_(canvas.height()) {}

  int width() const { return width_; }
  int height() const { return height_; }

  Area part(int x, int y, int width, int height) const;
  Area row(int y) const { return part(0, y, width_, 1); }
  Area below(int rows) const { return part(0, rows, width_, height_ - rows); }
  Area right_of(int columns) const { return part(columns, 0, width_ - columns, height_); }
  Area centred(int width, int height) const;

  // These return the column after the text.
  int write(int x, int y, std::string_view text, Style style = Style::plain) const;
  int write(int x, int y, const Line& line) const;

  void write_centred(int y, std::string_view text, Style style = Style::plain) const;
  void write_right(int y, std::string_view text, Style style = Style::plain) const;

  // One text at each end of the first row. The left one gives way.
  void write_ends(const Span& left, const Span& right) const;

  // Wraps the paragraph, and returns the row after it.
  int write_paragraph(int y, std::string_view paragraph, Style style = Style::plain) const;

  void fill(std::string_view character, Style style) const;
  void restyle(Style style) const;
  void rule(int y) const { row(y).fill("─", Style::faint); }

  // Draws along the edges, with a single line or a double one.
  void frame(bool doubled, Style style) const;

  // Clears the area and draws a frame around it. Returns the inside.
  Area box(std::string_view title) const;

  void place_cursor(int x, int y) const;

  void on_click(Key key) const;

  // Drops the hotspots in these rows, which something else is about to cover.
  void ignore_clicks() const;

 private:
  Canvas* canvas_;
  Point origin_;
  int width_;
  int height_;
};

}  // namespace ludus::client
