#pragma once

// The players' figures, for one round and over all of a room's rounds.

#include <string>

#include "client-cli/session/room.hpp"

namespace ludus::client::bog {

// "scored 12 points with 8 words, 7% of the board".
std::string describe_result(const Room& room, const Result& result);

// A heading, and a line for each result.
Texts standings_table(const Room& room, int width);

Texts statistics_page(const Room& room);
Texts statistics_sentences(const Room& room);

}  // namespace ludus::client::bog
