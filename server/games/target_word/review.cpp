#include "server/games/target_word/review.hpp"

#include <algorithm>

#include "server/games/target_word/solver.hpp"

namespace ludus::games::target_word {
namespace {

constexpr size_t max_examples = 5;

// The target list; or, for a target from elsewhere, the words that the server suggests.
Candidates possible_targets(const Wordbook& wordbook, std::string_view target, const Library& library) {
  const WordList& list = wordbook.targets(library);
  if (list.contains(target)) return list.words();
  const WordList& dictionary = wordbook.suggestions(library);
  Candidates candidates = dictionary.words();
  if (!dictionary.contains(target)) candidates.push_back(target);
  return candidates;
}

}  // namespace

ReviewedHunt review_of(const Wordbook& wordbook, std::string_view target, std::span<const Probe> probes,
                       const Library& library) {
  const std::string target_letters = wordbook.letters_of(target);
  const auto spelt = [&](std::string_view letters) {
    return letters == target_letters ? std::string(target) : wordbook.spelling_of(letters);
  };
  Candidates candidates = possible_targets(wordbook, target_letters, library);
  ReviewedHunt review{target, candidates.size()};
  if (candidates.size() == 1) review.certain_after = 0;

  std::string_view best;
  for (const Probe& played : probes) {
    const Probe probe{wordbook.letters_of(played.word), played.result};
    if (best.empty()) best = best_probe(candidates, wordbook.suggestions(library));
    // Of two candidates, either is as good as the other.
    const bool as_good =
        probe.word == best || (candidates.size() <= 2 && std::ranges::count(candidates, probe.word) > 0);
    ReviewedProbe& step =
        review.steps.emplace_back(ReviewedProbe{played.in_public(), as_good ? played.word : spelt(best)});
    if (std::erase_if(candidates, [&probe](std::string_view word) { return !probe.allows(word); }) > 0) best = {};
    step.left = candidates.size();
    if (step.left <= max_examples) std::ranges::transform(candidates, std::back_inserter(step.examples), spelt);
    if (!review.certain_after && step.left == 1 && probe.result != Answer::found)
      review.certain_after = review.steps.size();
  }
  return review;
}

}  // namespace ludus::games::target_word
