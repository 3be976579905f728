#pragma once

// What the play screens of all games show in the same way.

#include <string>

#include "client-cli/session/party.hpp"
#include "client-cli/ui/canvas.hpp"

namespace ludus::client {

// Whose turn it is, or that the game is paused; and the time left.
void draw_status_line(const Area& area, const Party& party);

// For a player who has finished while others play on.
std::string finish_sentence(const Party& party, const Result& result);

}  // namespace ludus::client
