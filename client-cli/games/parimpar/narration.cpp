#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/parimpar/levels.hpp"
#include "client-cli/games/parimpar/parts.hpp"
#include "client-cli/games/tile_games/tile_game.hpp"
#include "client-cli/games/tile_games/tile_names.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::parimpar {
namespace {

using namespace tile_games;

// Nothing if no tile belongs.
Texts list_tiles(const std::string& heading, const Room& room, const std::function<bool(const Tile&)>& belongs) {
  Texts names;
  for (const Tile& tile : read_tiles(room)) {
    if (belongs(tile)) names.push_back(fmt::format("{} ({})", name_of(tile), tile.kind));
  }
  return names.empty() ? Texts() : listing(heading, names);
}

std::function<bool(const Tile&)> is_missing_from(const Room& room) {
  return [tiles = read_tiles(room)](const Tile& tile) { return std::ranges::count(tiles, tile.id, &Tile::id) == 0; };
}

Texts list_shown(const Room& room) {
  return list_tiles("Help says that one group has", room, [&](const Tile& tile) { return is_shown(room, tile); });
}

}  // namespace

Texts describe_position(const Room& room) {
  if (!shows_tiles(room)) return room.still_playing() ? Texts{tiles_are_hidden} : Texts();
  Texts sentences{"The forms: " +
                  Level{.rules = room.state->at("level"), .about = room.state->at("level_about")}.content()};
  append(sentences, adjustments_of(room));
  append(sentences, list_tiles("On the table", room, [](const Tile&) { return true; }));
  append(sentences, list_shown(room));
  sentences.push_back(
      fmt::format("The stack has {}. {}", count_of(room.state->at("stack"), "tile"), score_sentence(room)));
  return sentences;
}

Texts narrate(const Room& before, const Room& after) {
  if (!shows_tiles(after) || before.state == after.state) return {};
  if (before.paused) return describe_position(after);
  Texts sentences;
  if (shares_table(after)) sentences = list_tiles("Taken", before, is_missing_from(after));
  append(sentences, list_tiles("New", after, is_missing_from(before)));
  if (before.state->at("shown") != after.state->at("shown")) append(sentences, list_shown(after));
  if (shares_table(after) && has_help(before) && !has_help(after)) sentences.emplace_back(help_has_lapsed);
  return sentences;
}

}  // namespace ludus::client::parimpar
