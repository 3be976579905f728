#include "server/games/bog/glossary.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"

namespace ludus::games::bog {

Glossary::Glossary(LatinDealt dealt) : texts_(std::move(dealt.texts)), glosses_(std::move(dealt.glosses)) {}

const GlossedWord* Glossary::find(std::string_view skeleton) const {
  const auto letters_of = [](const GlossedWord& gloss) { return latin::skeleton(gloss.word); };
  const auto found = std::ranges::lower_bound(glosses_, skeleton, std::less(), letters_of);
  return found != glosses_.end() && letters_of(*found) == skeleton ? &*found : nullptr;
}

std::optional<std::string> Glossary::spelling_of(std::string_view skeleton) const {
  const GlossedWord* gloss = find(skeleton);
  return gloss ? std::optional(gloss->word) : std::nullopt;
}

std::vector<Sense> Glossary::senses_of(std::string_view word) const {
  std::vector<Sense> senses;
  const GlossedWord* gloss = find(latin::skeleton(word));
  for (size_t at = 0; gloss && at + 2 < gloss->senses.size(); at += 3) {
    const auto text = [&](size_t part) { return texts_.at(gloss->senses[at + part]); };
    senses.push_back({text(0), text(1), text(2)});
  }
  return senses;
}

}  // namespace ludus::games::bog
