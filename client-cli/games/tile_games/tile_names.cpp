#include "client-cli/games/tile_games/tile_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::tile_games {
namespace {

int64_t number_of(const Tile& tile) { return tile.id + 1; }

// Keeps those that pass, unless none does.
void prefer(std::vector<Tile>& tiles, const std::function<bool(const Tile&)>& passes) {
  if (std::ranges::any_of(tiles, passes)) std::erase_if(tiles, std::not_fn(passes));
}

std::vector<Tile> tiles_called(std::vector<Tile> tiles, const std::string& name) {
  const std::string folded = normalise(fold(name));
  std::erase_if(tiles, [&](const Tile& tile) {
    return parse_integer(name) != number_of(tile) &&
           latin::without_macrons(ascii_lower(tile.text)) != latin::without_macrons(folded);
  });
  return tiles;
}

// Taking one of two tiles that look alike can decide the game, so that choice is the player's.
TileId only_one_of(std::vector<Tile> tiles, const std::string& name, const TileIds& named, size_t still_wanted) {
  if (tiles.empty()) {
    throw std::invalid_argument(
        fmt::format("No tile is called \"{}\". Type /tiles to hear them, or /help.", excerpt(name)));
  }
  prefer(tiles, [&](const Tile& tile) { return std::ranges::count(named, tile.id) == 0; });
  prefer(tiles, &Tile::free);
  prefer(tiles, [&](const Tile& tile) { return tile.text == normalise(fold(name)); });
  const bool takes_both_prizes = tiles.front().kind == "praemium" && still_wanted == 2;
  if (tiles.size() == 1 || takes_both_prizes) return tiles.front().id;
  Texts choices;
  for (const Tile& tile : tiles) choices.push_back(fmt::format("{} ({})", name_of(tile), tile.kind));
  throw std::invalid_argument(fmt::format("That could be {}. Give the tile's number.", list_of(choices, "or")));
}

}  // namespace

std::string name_of(const Tile& tile) { return fmt::format("{} {}", number_of(tile), tile.text); }

TileIds tiles_named(const Room& room, const Texts& words, size_t count) {
  if (room.paused) throw std::invalid_argument(tiles_are_hidden);
  const std::vector<Tile> tiles = read_tiles(room);
  TileIds named;
  for (size_t index = 0; index < words.size(); ++index) {
    std::string name = words[index];
    // A passive such as "amātus est" is two words on one tile.
    if (index + 1 < words.size() && !tiles_called(tiles, name + " " + words[index + 1]).empty())
      name += " " + words[++index];
    named.push_back(only_one_of(tiles_called(tiles, name), name, named, count - named.size()));
  }
  if (named.size() != count) {
    throw std::invalid_argument(
        fmt::format("Name {}, by number or by word.", count_of(static_cast<int64_t>(count), "tile")));
  }
  return named;
}

}  // namespace ludus::client::tile_games
