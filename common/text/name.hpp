#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ludus {

inline constexpr size_t max_name_characters = 24;

// The name of a player, a level or a list as it is shown, or why it cannot be used.
struct CheckedName {
  std::string name;
  std::string problem;  // a sentence; empty if the name is good
};

// Composes accents, drops blanks at the ends and makes each run of spaces one space.
CheckedName check_name(std::string_view typed, size_t max_characters = max_name_characters);

}  // namespace ludus
