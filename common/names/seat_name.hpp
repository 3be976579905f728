#pragma once

#include <string>
#include <string_view>

namespace ludus {

// A pupil's name can be longer than a player's. It then loses its middle, since brothers and sisters differ at the
// start and namesakes at the end.
std::string fitted_to_a_seat(std::string_view name);

}  // namespace ludus
