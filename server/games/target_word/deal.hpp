#pragma once

#include "server/games/target_word/options.hpp"

namespace ludus::games::target_word {

// A different target for each seat. Throws a `words_exhausted` or `bad_option` Refusal.
Deal deal_targets(const Options& options, size_t seats, const Library& library, const UsedWords& used);

// A latecomer's, which is none of those that are taken.
Deal deal_one_more(Options options, std::span<const std::string_view> taken, const Library& library,
                   const UsedWords& used);

}  // namespace ludus::games::target_word
