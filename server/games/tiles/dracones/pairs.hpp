#pragma once

#include "common/random/random.hpp"
#include "server/games/tiles/words.hpp"

namespace ludus::games::dracones {

// The slots of nouns and adjectives, numbered.
inline constexpr size_t slot_count =
    latin::usual_case_tags.size() * latin::number_tags.size() * latin::gender_tags.size();

inline size_t place_of(const latin::Slot& slot) {
  const size_t cell =
      static_cast<size_t>(*slot.grammatical_case) * latin::number_tags.size() + static_cast<size_t>(*slot.number);
  return cell * latin::gender_tags.size() + static_cast<size_t>(*slot.gender);
}

// A form that may be dealt.
struct Spelling {
  std::string text;
  std::string rhyme;
  latin::Slot slot;
  std::optional<size_t> topic;  // its place in the focus
};

struct Pair {
  const Spelling* noun = nullptr;
  const Spelling* adjective = nullptr;

  bool is_unlike() const { return noun->rhyme != adjective->rhyme; }
};

// Up to 64 agreeing pairs. Each noun must have an adjective in its slot.
//
// As far as the words allow, two in three have unlike endings, no spelling comes twice, and the pairs fall into
// families within which every noun goes with every adjective, and outside which none does. Otherwise a right match
// across two pairs could strand their partners, which nobody can foresee while those are covered.
//
// If any spellings are in a focus, half of the pairs are chosen to have one, from each topic in turn.
std::vector<Pair> choose_pairs(size_t count, std::span<const Spelling> nouns, std::span<const Spelling> adjectives,
                               const tiles::Words& words, Random& random);

}  // namespace ludus::games::dracones
