#pragma once

#include <memory>

#include "client-cli/session/party.hpp"
#include "client-cli/ui/screen.hpp"

namespace ludus::client::bog {

std::unique_ptr<Screen> make_play_screen(Party& party, MessageBar& messages);

}  // namespace ludus::client::bog
