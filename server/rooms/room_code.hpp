#pragma once

#include <functional>
#include <string>

#include "common/random/random.hpp"

namespace ludus::rooms {

// A code of four letters, or more on a crowded server, that is easy to copy from a projector and spells nothing.
std::string new_room_code(Random& random, const std::function<bool(const std::string&)>& is_taken);

}  // namespace ludus::rooms
