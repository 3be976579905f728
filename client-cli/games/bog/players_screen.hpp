#pragma once

#include <memory>

#include "client-cli/session/room.hpp"
#include "client-cli/ui/screen.hpp"

namespace ludus::client::bog {

// The standings of a finished round, from which each player's words can be opened.
std::unique_ptr<Screen> make_players_screen(const Room& room, const OpenScreen& open);

}  // namespace ludus::client::bog
