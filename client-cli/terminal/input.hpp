#pragma once

#include <optional>

#include "client-cli/ui/key.hpp"

// The keyboard and the mouse. Both functions need a FullScreen.
namespace ludus::client::terminal {

// Teaches curses the sequences that terminfo may lack. FullScreen calls this.
void define_keys();

// The next key that has been pressed. Does not wait for one.
std::optional<Key> read_key();

}  // namespace ludus::client::terminal
