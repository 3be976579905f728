#pragma once

#include "client-cli/session/room.hpp"

namespace ludus::client::target_word {

// Both start with the viewer's own hunt.
Texts review_page(const Room& room, const Json& review);
Texts review_sentences(const Room& room, const Json& review);

}  // namespace ludus::client::target_word
