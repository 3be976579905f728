#pragma once

#include <optional>
#include <string>

#include "client-cli/session/session.hpp"
#include "client-cli/ui/screen.hpp"

namespace ludus::client {

// Draws what surrounds every screen: the title bar, the messages and the key hints. Returns the space that is left, or
// nothing if the window is too small, which it then says.
std::optional<Area> draw_frame(const Area& window, const Session& session, const std::string& title, const Hints& hints,
                               const MessageBar& messages, bool is_wide);

}  // namespace ludus::client
