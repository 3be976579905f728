#include "client-cli/games/verba/choices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"

namespace ludus::client::verba {
namespace {

constexpr int tile_rows = 3;
constexpr int tile_margins = 6;
constexpr int list_indent = 5;

Key click_on_choice(size_t place) { return {.code = Key::click, .item = static_cast<int64_t>(place)}; }

}  // namespace

char Choices::label(size_t place) const {
  return static_cast<char>(
      (std::ranges::any_of(texts_, [](const std::string& text) { return parse_integer(text).has_value(); }) ? 'A'
                                                                                                            : '1') +
      place);
}

std::string Choices::keys() const { return fmt::format("{}-{}", label(0), label(texts_.size() - 1)); }

bool Choices::move_cursor(Key key) {
  const bool is_sideways = key.code == Key::left || key.code == Key::right;
  if (texts_.empty() || (!is_sideways && key.code != Key::up && key.code != Key::down)) return false;
  const bool forwards = key.code == Key::right || key.code == Key::down;
  size_t place = cursor_.value_or(0);
  for (size_t steps = is_sideways ? 1 : columns_; cursor_ && steps > 0; --steps)
    place = cycle(place, texts_.size(), forwards);
  cursor_ = place;
  return true;
}

std::optional<size_t> Choices::point_at(Key key) const {
  if (key.code == Key::enter || key.character == U' ') return cursor_;
  for (size_t place = 0; place < texts_.size(); ++place) {
    const bool is_clicked = key.code == Key::click && key.item == click_on_choice(place).item;
    if (is_clicked || key.shortcut() == Key{.character = static_cast<char32_t>(label(place))}.shortcut()) return place;
  }
  return std::nullopt;
}

bool Choices::fit_on_tiles(int width) const {
  return std::ranges::all_of(texts_,
                             [&](const std::string& text) { return width_of(text) + tile_margins <= width / 2; });
}

int Choices::height(int width) const {
  if (fit_on_tiles(width)) return tile_rows * static_cast<int>((texts_.size() + 1) / 2);
  size_t rows = 0;
  for (const std::string& text : texts_) rows += wrap(text, width - list_indent).size();
  return static_cast<int>(rows);
}

void Choices::draw(const Area& area, std::optional<size_t> given) {
  columns_ = fit_on_tiles(area.width()) ? 2 : 1;
  columns_ == 2 ? draw_tiles(area, given ? given : cursor_) : draw_as_list(area, given ? given : cursor_);
}

void Choices::draw_tiles(const Area& area, std::optional<size_t> marked) const {
  const int width = area.width() / 2;
  for (size_t place = 0; place < texts_.size(); ++place) {
    const Area tile =
        area.part(static_cast<int>(place % 2) * width, static_cast<int>(place / 2) * tile_rows, width, tile_rows);
    tile.frame(place == marked, Style::cool);
    tile.write(1, 0, fmt::format(" {} ", label(place)), Style::title);
    tile.write_centred(1, texts_[place], Style::strong);
    tile.on_click(click_on_choice(place));
    if (place != marked) continue;
    tile.row(1).write(0, 0, ">");
    tile.row(1).write_right(0, "<");
    tile.row(1).restyle(Style::selected);
  }
}

// If the rows run short, each choice is cut to its share of them.
void Choices::draw_as_list(const Area& area, std::optional<size_t> marked) const {
  const int width = area.width() - list_indent;
  const bool all_fits = height(area.width()) <= area.height();
  int y = 0;
  for (size_t place = 0; place < texts_.size(); ++place) {
    Texts lines = wrap(texts_[place], width);
    const size_t share =
        std::max<size_t>(1, static_cast<size_t>(std::max(0, area.height() - y)) / (texts_.size() - place));
    if (!all_fits && lines.size() > share) {
      lines.resize(share);
      lines.back() = shorten(lines.back() + " …", width);
    }
    const Area rows = area.part(0, y, area.width(), static_cast<int>(lines.size()));
    rows.write(0, 0, fmt::format("{} {}", place == marked ? '>' : ' ', label(place)), Style::title);
    for (const std::string& line : lines) area.write(list_indent, y++, line, Style::strong);
    if (place == marked) rows.restyle(Style::selected);
    rows.on_click(click_on_choice(place));
  }
}

}  // namespace ludus::client::verba
