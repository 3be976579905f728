#pragma once

#include "client-cli/session/room.hpp"

namespace ludus::client::target_word {

// The probes of a running game. The server has a transcript only once the game is over.
Texts transcript_so_far(const Room& room);

}  // namespace ludus::client::target_word
