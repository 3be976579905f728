#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "common/random/random.hpp"

namespace ludus::rooms {

// A code of four letters, or more on a crowded server, that is easy to copy from a projector and spells nothing.
std::string new_room_code(Random& random, const std::function<bool(const std::string&)>& is_taken);

// Whether the text has the length and the letters of a code, in either case.
bool is_shaped_like_code(std::string_view text);

}  // namespace ludus::rooms
