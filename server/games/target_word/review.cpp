#include "server/games/target_word/review.hpp"

#include <algorithm>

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

}  // namespace

ReviewedHunt review_of(std::string_view target, std::span<const Probe> probes, const Library& library) {
  Candidates candidates = possible_targets(target, library);
  ReviewedHunt review{target, candidates.size()};
  if (candidates.size() == 1) review.certain_after = 0;

  std::string_view best;
  for (const Probe& probe : probes) {
    if (best.empty()) best = best_probe(candidates, library.suggestions(target.size()));
    // Of two candidates, either is as good as the other.
    const bool as_good = candidates.size() <= 2 && std::ranges::count(candidates, probe.word) > 0;
    ReviewedProbe& step = review.steps.emplace_back(ReviewedProbe{probe.in_public(), as_good ? probe.word : best});
    if (std::erase_if(candidates, [&probe](std::string_view word) { return !probe.allows(word); }) > 0) best = {};
    step.left = candidates.size();
    if (step.left <= max_examples) step.examples = candidates;
    if (!review.certain_after && step.left == 1 && probe.result != Answer::found)
      review.certain_after = review.steps.size();
  }
  return review;
}

}  // namespace ludus::games::target_word
