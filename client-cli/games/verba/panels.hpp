#pragma once

// The parts of the play screen that only show things.

#include "client-cli/games/verba/state.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client::verba {

// The score, the streak, the time left and the progress, and the leaders if there are rivals. Returns the rows taken.
int draw_figures(const Area& area, const Room& room, const State& state, Clock::time_point now);

// The same for somebody who only watches.
void draw_race(const Area& area, const Room& room, const State& state);

// What to do and the prompt, in a frame at the top of the area. Returns the rows taken.
int draw_card(const Area& area, const std::string& title, const Question& question);

// A verdict in full: the right answer, what the player's was, and the word's table.
std::vector<Line> verdict_lines(const Verdict& verdict, int width);

// A right one in a line, to show beneath the next question.
Line praise_of(const Verdict& verdict);

}  // namespace ludus::client::verba
