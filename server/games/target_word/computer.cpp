#include "server/games/target_word/computer.hpp"

#include <algorithm>

#include "server/games/target_word/probe.hpp"
#include "server/games/target_word/solver.hpp"

namespace ludus::games::target_word {
namespace {

// The weaker computers forget some of their answers.
bool remembers(Strength strength, size_t turn) {
  if (strength == Strength::easy) return turn % 6 == 5;
  return strength == Strength::hard || turn % 2 == 1;
}

// The words that fit the remembered answers, and have not been played.
Candidates fitting(Candidates candidates, const std::vector<Probe>& probes, Strength strength) {
  for (size_t turn = 0; turn < probes.size(); ++turn) {
    const Probe& probe = probes[turn];
    const bool remembered = remembers(strength, turn);
    std::erase_if(candidates,
                  [&](std::string_view word) { return remembered ? !probe.allows(word) : word == probe.word; });
  }
  return candidates;
}

Candidates all_probes(size_t length, const Library& library) {
  Candidates words = Library::dictionary(length).words();
  std::ranges::copy(library.added_words().words(), std::back_inserter(words));
  std::erase_if(words, [&](std::string_view word) { return word.size() != length || library.refuses(word); });
  return words;
}

}  // namespace

std::optional<Play> choose_probe(size_t length, const std::vector<Probe>& probes, Strength strength,
                                 const Library& library, Random& random) {
  const WordList& vocabulary = library.suggestions(length);

  Candidates candidates = fitting(library.targets(length).words(), probes, strength);
  // The host may have chosen a target that is not in the list.
  if (candidates.empty()) candidates = fitting(vocabulary.words(), probes, strength);
  if (candidates.empty()) candidates = fitting(all_probes(length, library), probes, strength);
  if (candidates.empty() || probes.size() >= max_probes) return std::nullopt;

  const std::string_view word =
      strength == Strength::hard ? best_probe(candidates, vocabulary) : candidates[random.below(candidates.size())];
  return Play{std::string(word)};
}

}  // namespace ludus::games::target_word
