#include "client-cli/ui/big_letters.hpp"

#include <array>

namespace ludus::client {
namespace {

constexpr std::string_view big_characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr size_t characters_in_band = 18;
constexpr int dots_in_character = 6;  // with the gap after it
constexpr int big_pitch = (2 * dots_in_character) + 1;

constexpr std::array<std::string_view, size_t{2} * big_letter_height> font{
    ".###. ####. .#### ####. ##### ##### .#### #...# ##### ..### #...# #.... #...# #...# .###. ####. .###. ####.",
    "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.## ##..# #...# #...# #...# #...#",
    "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.# #.#.# #...# ####. #.#.# ####.",
    "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...# #..## #...# #.... #..#. #..#.",
    "#...# ####. .#### ####. ##### #.... .###. #...# ##### .###. #...# ##### #...# #...# .###. #.... .##.# #...#",

    ".#### ##### #...# #...# #...# #...# #...# ##### .###. ..#.. ####. ####. #..#. ##### .###. ##### .###. .###.",
    "#.... ..#.. #...# #...# #...# .#.#. .#.#. ...#. #..## .##.. ....# ....# #..#. #.... #.... ...#. #...# #...#",
    ".###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#.. #.#.# ..#.. .###. .###. ##### ####. ####. ..#.. .###. .####",
    "....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#... ##..# ..#.. #.... ....# ...#. ....# #...# .#... #...# ....#",
    "####. ..#.. .###. ..#.. #...# #...# ..#.. ##### .###. .###. ##### ####. ...#. ####. .###. .#... .###. .###.",
};

// One row of a character, without the gap. Empty if there is no such row or character.
std::string_view dots_of(char character, int y) {
  constexpr std::array<std::string_view, big_letter_height> small_u{"...", "...", "#.#", "#.#", "###"};
  if (y < 0 || y >= big_letter_height) return "";
  if (character == 'u') return small_u[y];
  const size_t index = big_characters.find(character);
  if (index == std::string_view::npos) return "";
  const size_t band = index / characters_in_band;
  return font[(band * big_letter_height) + y].substr(index % characters_in_band * dots_in_character,
                                                     dots_in_character - 1);
}

void draw_big_character(const Area& area, char character, Style style) {
  for (int y = 0; y < big_letter_height; ++y) {
    const std::string_view dots = dots_of(character, y);
    for (int x = 0; x < std::ssize(dots); ++x) {
      // A cell is about twice as high as it is wide.
      if (dots[x] == '#') area.write(2 * x, y, "██", style);
    }
  }
}

}  // namespace

int big_width(std::string_view text) { return (big_pitch * static_cast<int>(text.size())) - 3; }

void write_big(const Area& area, std::string_view text, Style style) {
  int x = (area.width() - big_width(text)) / 2;
  for (const char character : text) {
    draw_big_character(area.part(x, 0, big_pitch, big_letter_height), character, style);
    x += big_pitch;
  }
}

void write_medium(const Area& area, std::string_view text, Style style) {
  constexpr std::array blocks{" ", "▀", "▄", "█"};
  for (int y = 0; y < medium_letter_height; ++y) {
    std::string row;
    for (const char character : text) {
      const std::string_view upper = dots_of(character, 2 * y);
      const std::string_view lower = dots_of(character, (2 * y) + 1);
      if (!row.empty()) row += ' ';
      for (size_t x = 0; x < upper.size(); ++x) {
        row += blocks[(upper[x] == '#' ? 1 : 0) + (!lower.empty() && lower[x] == '#' ? 2 : 0)];
      }
    }
    area.write_centred(y, row, style);
  }
}

}  // namespace ludus::client
