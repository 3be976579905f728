#pragma once

#include "common/latin/lexicon.hpp"

namespace ludus::games::dracones {

// The kinds of form that agree with a noun. On a tile, each of them is an "adjective".
enum class Modifier : uint8_t { adjective, participle, gerundive, pronoun, comparative, superlative };
inline constexpr auto modifier_names = std::to_array<std::string_view>(
    {"adjectives", "participles", "gerundives", "pronouns", "comparatives", "superlatives"});

// The reading must have a case, a number and a gender.
inline Modifier modifier_of(const latin::Reading& reading) {
  const latin::Slot& slot = reading.slot;
  if (slot.degree) return slot.degree == latin::Degree::comparative ? Modifier::comparative : Modifier::superlative;
  if (slot.mood) return slot.mood == latin::Mood::gerundive ? Modifier::gerundive : Modifier::participle;
  return reading.word->part == latin::Part::adjective ? Modifier::adjective : Modifier::pronoun;
}

}  // namespace ludus::games::dracones
