#include <algorithm>

#include "server/games/target_word/hunt.hpp"
#include "server/games/target_word/solver.hpp"

namespace ludus::games::target_word {
namespace {

constexpr size_t max_examples = 5;

// The target list; or, for a target from elsewhere, the dictionary.
Candidates possible_targets(std::string_view target, const Library& library) {
  const WordList& list = library.targets(target.size());
  if (list.contains(target)) return list.words();
  const WordList& dictionary = library.suggestions(target.size());
  Candidates candidates = dictionary.words();
  if (!dictionary.contains(target)) candidates.push_back(target);
  return candidates;
}

Json review_of(const Hunter& hunter, const Library& library) {
  Candidates candidates = possible_targets(hunter.target, library);
  Json review = {{"target", hunter.target}, {"candidates", candidates.size()}};
  Json steps = Json::array();
  std::optional<size_t> certain_after;
  if (candidates.size() == 1) certain_after = 0;

  std::string_view best;
  for (const Probe& probe : hunter.probes) {
    if (best.empty()) best = best_probe(candidates, library.suggestions(hunter.target.size()));
    // Of two candidates, either is as good as the other.
    const bool as_good = candidates.size() <= 2 && std::ranges::count(candidates, probe.word) > 0;
    Json step = probe.in_public();
    step["best"] = as_good ? probe.word : best;
    if (std::erase_if(candidates, [&probe](std::string_view word) { return !probe.allows(word); }) > 0) best = {};
    step["left"] = candidates.size();
    step["examples"] = candidates.size() <= max_examples ? candidates : Candidates();
    steps.push_back(std::move(step));
    if (!certain_after && candidates.size() == 1 && probe.result != Answer::found) certain_after = steps.size();
  }
  review["steps"] = std::move(steps);
  review["certain_after"] = value_or_null(certain_after);
  return review;
}

}  // namespace

Json Hunt::review(const Library& library) const {
  Json players = Json::array();
  for (const Hunter& hunter : hunters_) players.push_back(review_of(hunter, library));
  return {{"players", std::move(players)}};
}

}  // namespace ludus::games::target_word
