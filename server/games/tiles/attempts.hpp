#pragma once

#include "server/games/tiles/mistakes.hpp"

namespace ludus::games::tiles {

// Nothing if the move has no grammar in it.
std::optional<Attempt> attempt_of(const Referee& referee, Seat seat, std::string kind, const Judgement& judgement);

}  // namespace ludus::games::tiles
