#pragma once

#include <string_view>

namespace ludus::client::terminal {

// Notes the terminal's present modes. Call before changing them.
void note_original_modes();

// From now on, a signal that dumps core first writes the sequence and brings back the original modes.
void arm_crash_guard(std::string_view reset_sequence);
void disarm_crash_guard();

}  // namespace ludus::client::terminal
