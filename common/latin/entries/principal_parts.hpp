#pragma once

#include <optional>

#include "common/latin/entries/tokens.hpp"
#include "common/latin/word.hpp"

namespace ludus::latin {

// A verb that these take has its present system.

// The whole of a perfect, supine or participle that was typed whole, as an ending, or without its prefix. Nothing if
// that cannot be told, or if it is no part of this verb.
std::optional<std::string> whole_part(const Word& verb, const Token& typed);

// Whether a compound of ferō keeps the prefix as it is before tulī and lātum.
bool is_stable_prefix_of_fero(std::string_view prefix);

// Whether the perfect and supine follow from the infinitive, as those of amō and audiō do.
bool is_regular(const Word& verb);

}  // namespace ludus::latin
