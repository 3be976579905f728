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
Candidates fitting(const WordList& words, const std::vector<Probe>& probes, Strength strength) {
  Candidates candidates = words.words();
  for (size_t turn = 0; turn < probes.size(); ++turn) {
    const Probe& probe = probes[turn];
    const bool remembered = remembers(strength, turn);
    std::erase_if(candidates,
                  [&](std::string_view word) { return remembered ? !probe.allows(word) : word == probe.word; });
  }
  return candidates;
}

}  // namespace

Json choose_action(const Json& state, Seat seat, Strength strength, const Library& library, Random& random) {
  const auto length = state.at("length").get<size_t>();
  const auto probes = state.at("players").at(seat).at("probes").get<std::vector<Probe>>();
  const WordList& vocabulary = Library::polite_words(length);

  Candidates candidates = fitting(library.targets(length), probes, strength);
  // The host may have chosen a target that is not in the list.
  if (candidates.empty()) candidates = fitting(vocabulary, probes, strength);
  if (candidates.empty()) candidates = fitting(Library::dictionary(length), probes, strength);
  if (candidates.empty() || probes.size() >= max_probes) return {{"type", "quit"}};

  const std::string_view word =
      strength == Strength::hard ? best_probe(candidates, vocabulary) : candidates[random.below(candidates.size())];
  return {{"type", "probe"}, {"word", word}};
}

}  // namespace ludus::games::target_word
