#pragma once

// The pause of a race, on its play screen.

#include "client-cli/session/party.hpp"
#include "client-cli/ui/screen.hpp"

namespace ludus::client {

// Whether `=` pauses and resumes. A slip of a host who is playing must not stop a whole class.
bool has_pause_key(const Room& room);

// What stands in place of the board, or of whatever else is hidden.
void draw_pause(const Area& area, const Room& room, std::string_view hidden = "The board is hidden.");

}  // namespace ludus::client
