#pragma once

#include "client-cli/session/room.hpp"

namespace ludus::client::dracones {

Texts describe_position(const Room& room);
Texts narrate(const Room& before, const Room& after);

// Every uncovered tile, row by row, with its column and height.
Texts describe_board(const Room& room, const Texts& arguments);

}  // namespace ludus::client::dracones
