#pragma once

#include "server/games/target_word/options.hpp"
#include "server/games/target_word/wordbook.hpp"

namespace ludus::games::target_word {

// The slow part of a Latin deal, which serves any number of tables. Throws a `bad_option` Refusal.
Event prepare_latin(const Options& options, const Library& library);

// A target for each seat. They differ, unless a Latin game has too few. Throws a `words_exhausted` or `bad_option`
// Refusal.
Deal deal_targets(const Options& options, size_t seats, const Library& library, const UsedWords& used,
                  const Event& prepared);

// A latecomer's, which is none of those that are taken, with the same exception.
Deal deal_one_more(Options options, const Wordbook& wordbook, std::span<const std::string_view> taken,
                   const Library& library, const UsedWords& used);

}  // namespace ludus::games::target_word
