#pragma once

// What a player is told about their words, in both modes.

#include "client-cli/games/game.hpp"

namespace ludus::client::bog {

// For `word` and `propose`.
Answer answer_to(const Json& action, const Reply& reply);

// The proposals that a teacher has judged between two views.
Texts news_of_proposals(const Room& before, const Room& after);

}  // namespace ludus::client::bog
