#pragma once

#include "server/rooms/views.hpp"

// The messages that a room sends unasked. The player must be connected.
namespace ludus::rooms {

void push_view(Player& player, std::string_view code, const Views& views, std::optional<Seat> seat, JsonText clock);

// Sends nothing if the changes have nothing for that seat.
void push_patch(Player& player, std::string_view code, const games::Changes& changes, std::optional<Seat> seat);

void push_parting(Player& player, std::string_view code, Parting parting, bool is_lesson);

}  // namespace ludus::rooms
