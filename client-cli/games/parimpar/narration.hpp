#pragma once

#include "client-cli/session/room.hpp"

namespace ludus::client::parimpar {

Texts describe_position(const Room& room);
Texts narrate(const Room& before, const Room& after);

}  // namespace ludus::client::parimpar
