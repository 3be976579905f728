#pragma once

// What the play screens of all games show in the same way.

#include <string>

#include "client-cli/session/party.hpp"
#include "client-cli/ui/canvas.hpp"

namespace ludus::client {

// Whose turn it is, or that the game is paused; and the time left.
void draw_status_line(const Area& area, const Party& party);

// The turn and the clock in a few words, for a title bar; empty unless a game is running.
std::string brief_status(const Party& party);

// The right end of that line: who is watching, and whether the game is ranked. Returns the columns that it takes.
int draw_remarks(const Area& area, const Room& room);

// Whether the time left calls for a warning.
bool is_nearly_up(std::chrono::milliseconds left);

// "The others play on.", unless all of them are away.
std::string others_sentence(const Room& room);

// For a player who has finished while others play on.
std::string finish_sentence(const Party& party, const Result& result);

}  // namespace ludus::client
