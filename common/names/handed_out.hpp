#pragma once

#include <functional>
#include <string>

#include "common/random/random.hpp"

namespace ludus {

// A friendly name such as "Brave Otter" that is not taken. When all of them are, it has a number after it. Throws
// std::length_error if `is_taken` refuses tens of thousands of names.
std::string hand_out_name(Random& random, const std::function<bool(const std::string&)>& is_taken);

}  // namespace ludus
