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

}  // namespace

std::optional<Play> choose_probe(const Wordbook& wordbook, const std::vector<Probe>& played, Strength strength,
                                 const Library& library, Random& random) {
  const std::vector<Probe> probes = wordbook.as_compared(played);
  const WordList& vocabulary = wordbook.suggestions(library);

  Candidates candidates = fitting(wordbook.targets(library).words(), probes, strength);
  // The host may have chosen a target that is not in the list.
  if (candidates.empty()) candidates = fitting(vocabulary.words(), probes, strength);
  const WordList last_resorts = candidates.empty() ? wordbook.last_resorts(library) : WordList();
  if (candidates.empty()) candidates = fitting(last_resorts.words(), probes, strength);
  if (candidates.empty() || probes.size() >= max_probes) return std::nullopt;

  const std::string_view word =
      strength == Strength::hard ? best_probe(candidates, vocabulary) : candidates[random.below(candidates.size())];
  return Play{wordbook.spelling_of(word)};
}

}  // namespace ludus::games::target_word
