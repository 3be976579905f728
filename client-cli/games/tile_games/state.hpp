#pragma once

// What the views of Dracones and Parimpar share. docs/protocol-latin.md describes the fields.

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

// In a lesson each pupil has a clock of their own, so a classmate's score is that of their last move.
Standing read_standing(const Room& room, size_t seat, Clock::time_point now);

// The best first, and those who gave up last.
std::vector<Standing> read_standings(const Room& room, Clock::time_point now);

bool has_shared_table(const Room& room);

Json hint_action(TileId tile);
Json no_more_action(const Room& room);

}  // namespace ludus::client::tile_games
