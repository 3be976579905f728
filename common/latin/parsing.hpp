#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "common/latin/lexicon.hpp"

namespace ludus::latin {

// No form is nearly so long, in bytes.
inline constexpr size_t longest_parsed = 200;

struct Parsing {
  std::vector<Reading> readings;  // the common ones first
  std::string_view enclitic;      // such as "que", if they are those of what stands before it
};

// Reads a word as an edition or a pupil may spell it: with or without macrons, with u for v and j for i, with a prefix
// that is or is not assimilated, or in an older spelling. Only a word with no reading of its own loses an enclitic.
Parsing parse_form(std::string_view typed, std::span<const Lexicon* const> lexicons);

// A skeleton, and the others that editions print for it: adfero beside affero.
std::vector<std::string> with_other_prefixes(const std::string& letters);

}  // namespace ludus::latin
