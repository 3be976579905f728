#include "client-cli/games/tile_games/tile_face.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::client::tile_games {
namespace {

void draw_slim_tile(const Area& row, const TileFace& face, TileMarks marks) {
  const Style label_style = marks.is_selected ? Style::selected : Style::strong;
  row.write(0, 0,
            Line{{.text = marks.has_cursor ? ">" : " ", .style = marks.has_cursor ? Style::bar : Style::plain},
                 {.text = marks.is_selected ? fmt::format("[{}]", marks.label) : fmt::format(" {} ", marks.label),
                  .style = label_style},
                 {.text = face.shape, .style = face.style},
                 {.text = face.is_pointed_out ? "!" : " ", .style = Style::strong},
                 {.text = face.tile.text, .style = marks.is_selected ? Style::selected : face.style}});
}

void draw_tile_frame(const Area& area, const TileFace& face, bool is_selected) {
  area.fill(" ", Style::plain);
  if (face.tile.free) return area.frame(is_selected, face.style);
  for (const int x : {0, area.width() - 1}) area.part(x, 1, 1, 1).fill(":", Style::faint);
  for (const int y : {0, 2}) area.row(y).fill("·", Style::faint);
}

Style style_of_word(const TileFace& face, TileMarks marks) {
  if (marks.is_selected) return Style::selected;
  if (face.tile.kind == "praemium") return face.style;
  // The frame has the colour, and a word in the terminal's own is the easiest to read.
  return face.tile.free ? Style::strong : Style::plain;
}

}  // namespace

void draw_tile(const Area& area, const TileFace& face, TileMarks marks) {
  if (area.height() < framed_tile_height) return draw_slim_tile(area, face, marks);
  draw_tile_frame(area, face, marks.is_selected);
  const int right = area.width() - 1;
  const Style edge = face.tile.free ? face.style : Style::faint;
  area.write(right - width_of(face.footer), 2, face.footer, edge);
  if (face.is_covered()) return;
  area.write(1, 0, std::string(1, marks.label), face.tile.free ? Style::bar : Style::faint);
  area.write(3, 0, face.shape.empty() ? face.caption : fmt::format(" {} {} ", face.shape, face.caption), edge);
  if (face.is_pointed_out) area.write(2, 2, " ! in a group ", Style::bar);
  const Area word = area.part(1, 1, right - 1, 1);
  if (marks.is_selected) word.fill(" ", Style::selected);
  word.write_centred(0, face.tile.text, style_of_word(face, marks));
  if (!marks.has_cursor) return;
  area.write(0, 1, ">", Style::bar);
  area.write(right, 1, "<", Style::bar);
}

int longest_word(const std::vector<Tile>& tiles) {
  int longest = 0;
  for (const Tile& tile : tiles) longest = std::max(longest, width_of(tile.text));
  return longest;
}

}  // namespace ludus::client::tile_games
