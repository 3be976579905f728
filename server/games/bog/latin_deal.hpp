#pragma once

#include "server/games/bog/messages.hpp"
#include "server/games/bog/options.hpp"

namespace ludus::games::bog {

// With their senses, these keep the view of a finished round as small as an English one.
inline constexpr size_t max_latin_words = 4000;
inline constexpr size_t max_gloss_bytes = 500'000;

// Gives the deal a board, unless it has one, and all its Latin words. Throws a Refusal.
void deal_latin(const Options& options, const Library& library, Dealt& dealt);

}  // namespace ludus::games::bog
