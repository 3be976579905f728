#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "client-cli/games/dracones/parts.hpp"
#include "client-cli/games/tile_games/tile_game.hpp"
#include "client-cli/games/tile_games/tile_names.hpp"
#include "client-cli/text/phrases.hpp"

namespace ludus::client::dracones {
namespace {

using namespace tile_games;

Texts list_free(const std::vector<Tile>& tiles, const std::string& heading) {
  Texts sentences;
  for (const auto& [kind, plural] :
       {std::pair("noun", "nouns"), std::pair("adjective", "adjectives"), std::pair("praemium", "prizes")}) {
    Texts names;
    for (const Tile& tile : tiles) {
      if (tile.free && tile.kind == kind) names.push_back(name_of(tile));
    }
    if (!names.empty()) append(sentences, listing(fmt::format("{} {}", heading, plural), names));
  }
  return sentences;
}

}  // namespace

Texts describe_position(const Room& room) {
  if (!shows_tiles(room)) return room.still_playing() ? Texts{tiles_are_hidden} : Texts();
  Texts sentences = adjustments_of(room);
  append(sentences, list_free(read_tiles(room), "Free"));
  sentences.push_back(score_sentence(room));
  return sentences;
}

Texts narrate(const Room& before, const Room& after) {
  if (!shows_tiles(after) || before.state == after.state) return {};
  if (before.paused) return describe_position(after);
  std::vector<Tile> freed = read_tiles(after);
  for (const Tile& old : read_tiles(before)) {
    if (old.free) std::erase_if(freed, [&](const Tile& tile) { return tile.id == old.id; });
  }
  return list_free(freed, "Newly free");
}

Texts describe_board(const Room& room, const Texts&) {
  if (!shows_tiles(room)) return {room.still_playing() ? tiles_are_hidden : "You are not playing now."};
  std::map<int, Texts> rows;
  for (const Tile& tile : read_tiles(room)) {
    if (tile.text.empty()) continue;
    rows[tile.y].push_back(fmt::format("{} ({} {}, column {}, height {})", name_of(tile),
                                       tile.free ? "free" : "blocked", tile.kind, 1 + (tile.x / 2.0), tile.z + 1));
  }
  Texts sentences;
  for (const auto& [y, tiles] : rows) append(sentences, listing(fmt::format("Row {}", y + 1), tiles));
  return sentences;
}

}  // namespace ludus::client::dracones
