#pragma once

#include <optional>

#include "common/latin/entries/tokens.hpp"
#include "common/latin/word.hpp"

namespace ludus::latin {

// These take a verb that has its present system.

// The whole of a perfect, supine or participle that was typed whole, as an ending, or without its prefix. Nothing if
// that cannot be told, or if it is no part of this verb.
std::optional<std::string> whole_part(const Word& verb, const Token& typed);

// Whether the perfect and supine follow from the infinitive, as those of amō and audiō do.
bool is_regular(const Word& verb);

}  // namespace ludus::latin
