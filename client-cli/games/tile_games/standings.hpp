#pragma once

// How the players of a race stand, during it and after.

#include <string>

#include "client-cli/games/tile_games/state.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client::tile_games {

// As many of the leaders as fit in a row, after the viewer's own place.
void draw_leaders(const Area& row, const Room& room, Clock::time_point now);

// Everybody, in as many columns as fit.
void draw_standings(const Area& area, const Room& room, Clock::time_point now, Scroll& scroll);

Texts standings_sentences(const Room& room, Clock::time_point now);

// These three are for Game.
std::string describe_result(const Room& room, const Result& result);
Texts results_table(const Room& room, int width);
bool ended_by_own_move(const Room& room);

}  // namespace ludus::client::tile_games
