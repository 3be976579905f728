#pragma once

// A lobby's seats, from the three of a table to the 64 of a class.

#include "client-cli/screens/app.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client {

void draw_seats(const Area& area, const Party& party, Scroll& scroll);

// Asks the host whose seat should be freed, and gives its number to `remove`.
void ask_whom_to_remove(App& app, const Command::Action& remove);

}  // namespace ludus::client
