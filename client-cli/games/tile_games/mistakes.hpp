#pragma once

// The server's explanations, set out for the player.

#include "client-cli/games/game.hpp"

namespace ludus::client::tile_games {

// The lines of a reply, a hint or a mistake.
Texts explanation_of(const Json& fields);

// The server's judgement of a move, a hint or a claim.
Answer answer_to(const Json& action, const Reply& reply);

// Paragraphs on the viewer's mistakes; nothing if there are none.
Texts explain_mistakes(const Room& room);

// The same, or else a sentence that says why there is no list.
Texts mistakes_page(const Room& room);

Texts count_mistakes(const Room& room);

// What the whole room got wrong most often.
Texts review_page(const Room& room, const Json& review);

}  // namespace ludus::client::tile_games
