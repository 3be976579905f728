#pragma once

// What the views of Dracones and Parimpar share. docs/reference/dracones.md describes the fields.

#include <string>
#include <vector>

#include "client-cli/session/room.hpp"

namespace ludus::client::tile_games {

using TileId = int64_t;
using TileIds = std::vector<TileId>;

struct Tile {
  TileId id = 0;
  std::string text;  // empty while the tile is covered, and during a pause
  std::string kind;  // noun, adjective or praemium; in Parimpar, the colour
  bool free = true;
  int x = 0;  // these three in Dracones
  int y = 0;
  int z = 0;
  int place = 0;  // in Parimpar
};

// What everybody may know of one player.
struct Standing {
  size_t seat = 0;
  int64_t score = 0;  // at this moment, with the time taken off
  int64_t tiles_left = 0;
  std::string status;
};

// The viewer's tiles in reading order; of a stack, the lowest first.
std::vector<Tile> read_tiles(const Room& room);

// The score is the one that everybody sees, with the usual clock's cost of time.
Standing read_standing(const Room& room, size_t seat, Clock::time_point now);

// The viewer's score for their own eyes: time costs nothing to a pupil who has more of it.
int64_t own_score(const Room& room, Clock::time_point now);

// The best first, and those who gave up last.
std::vector<Standing> read_standings(const Room& room, Clock::time_point now);

// Whether several players take from one table.
bool shares_table(const Room& room);

// Whether help is pointing out a tile of a group.
bool has_help(const Room& room);
inline constexpr const char* help_has_lapsed = "The table has changed, so the help no longer holds.";

// The hints that the viewer has paid for, oldest first, as the replies gave them.
Json paid_hints(const Room& room);
// The one about that tile, or null.
Json paid_hint_about(const Room& room, TileId tile);

Json hint_action(TileId tile);
Json no_more_action(const Room& room);

}  // namespace ludus::client::tile_games
