#pragma once

#include <string_view>

#include "client-cli/ui/canvas.hpp"

namespace ludus::client {

inline constexpr int big_letter_height = 5;

// Writes capitals and digits large enough to read across a classroom, centred at the top of the area.
void write_big(const Area& area, std::string_view text, Style style);

int big_width(std::string_view text);

inline constexpr int medium_letter_height = 3;

// The same at half the size. Of the small letters, there is only u.
void write_medium(const Area& area, std::string_view text, Style style);

}  // namespace ludus::client
