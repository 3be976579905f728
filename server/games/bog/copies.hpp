#pragma once

#include <functional>

#include "server/games/options.hpp"

namespace ludus::games::bog {

// A room with a copy of a board would list all its words at once. The guard throws a `bad_option` Refusal for options
// that fix a board much like this one, however it is turned.
std::function<void(const games::Options&)> guard_against_copies_of(const std::string& board);

}  // namespace ludus::games::bog
