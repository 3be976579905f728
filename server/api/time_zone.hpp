#pragma once

#include <string>

namespace ludus::api {

// Whether the C library can make sense of that value of TZ. It takes any other for UTC, without a word.
bool is_time_zone(std::string value);

// Warns of a TZ that cannot be what was meant. The machine's own zone takes the place of one that does not exist.
// Call it before there are other threads.
void check_time_zone();

}  // namespace ludus::api
