#pragma once

// The parts of the play screen around the board.

#include "client-cli/games/bog/state.hpp"
#include "client-cli/games/bog/submissions.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client::bog {

// The time left, as a number and as a bar.
void draw_clock(const Area& row, const Room& room, Clock::time_point now);

// The score, the viewer's words with the newest first, and the last refusals.
void draw_sheet(const Area& area, const WordSheet& sheet, const Submissions& submissions, Scroll& scroll);

// Everybody's word counts, with the viewer's always in sight.
void draw_counts(const Area& area, const Room& room, Scroll& scroll);

}  // namespace ludus::client::bog
