#include "client-cli/screens/big_letters.hpp"

#include <array>

namespace ludus::client {
namespace {

constexpr std::string_view big_characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr size_t characters_in_band = 18;
constexpr int dots_in_character = 6;  // with the gap after it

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

void draw_big_character(const Area& area, size_t index, Style style) {
  const size_t band = index / characters_in_band;
  const size_t left = index % characters_in_band * dots_in_character;
  for (int y = 0; y < big_letter_height; ++y) {
    const std::string_view dots = font[(band * big_letter_height) + y].substr(left, dots_in_character);
    for (int x = 0; x < std::ssize(dots); ++x) {
      // A cell is about twice as high as it is wide.
      if (dots[x] == '#') area.write(2 * x, y, "██", style);
    }
  }
}

}  // namespace

void write_big(const Area& area, std::string_view text, Style style) {
  constexpr int pitch = (2 * dots_in_character) + 1;
  int x = (area.width() - (pitch * static_cast<int>(text.size())) + 3) / 2;
  for (const char character : text) {
    const size_t index = big_characters.find(character);
    if (index != std::string_view::npos) draw_big_character(area.part(x, 0, pitch, big_letter_height), index, style);
    x += pitch;
  }
}

}  // namespace ludus::client
