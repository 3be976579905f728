#pragma once

#include <optional>

#include "common/latin/inflect.hpp"

namespace ludus::latin {

// An entry does not show whether an adjective is compared or has an adverb. Those forms are dealt for the adjectives
// that are known to have them, absent for the kinds that have none, and rare for the rest.
struct AdjectiveUsage {
  std::optional<Use> comparative;
  std::optional<Use> superlative;
  std::optional<Use> adverb;
};

// `name` is its masculine singular, without macrons.
AdjectiveUsage usage_of_adjective(const Word& adjective, std::string_view name);

}  // namespace ludus::latin
