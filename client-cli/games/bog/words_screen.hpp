#pragma once

#include <memory>
#include <optional>

#include "client-cli/session/room.hpp"
#include "client-cli/ui/screen.hpp"

namespace ludus::client::bog {

// The words of a finished round beside its board, which shows the path of the chosen one. Given a seat, it opens on
// that player's words.
std::unique_ptr<Screen> make_words_screen(const Room& room, std::optional<size_t> seat);

}  // namespace ludus::client::bog
