#include "bench/probe_counts.hpp"

#include <array>
#include <cmath>

#include "server/games/catalogue.hpp"
#include "server/games/target_word/probe.hpp"

namespace ludus::bench {
namespace {

using games::target_word::Answer;
using games::target_word::answer_to;

double entropy_of(std::string_view probe, const Candidates& candidates) {
  std::array<double, 3> answers{};
  for (const std::string_view candidate : candidates) ++answers[static_cast<size_t>(answer_to(probe, candidate))];
  double entropy = 0;
  for (const double count : answers) {
    const double share = count / static_cast<double>(candidates.size());
    if (count > 0) entropy -= share * std::log2(share);
  }
  return entropy;
}

// Targets that have had the same answers get the same next probe, so all games are one walk of a tree.
void walk(const Strategy& strategy, const Candidates& candidates, const WordList& dictionary, size_t depth,
          ProbeCounts& counts) {
  if (candidates.empty()) return;
  const std::string_view probe = strategy(candidates, dictionary);
  Candidates even;
  Candidates odd;
  for (const std::string_view candidate : candidates) {
    const Answer answer = answer_to(probe, candidate);
    if (answer == Answer::found) {
      counts.add(depth);
    } else {
      (answer == Answer::even ? even : odd).push_back(candidate);
    }
  }
  walk(strategy, even, dictionary, depth + 1, counts);
  walk(strategy, odd, dictionary, depth + 1, counts);
}

}  // namespace

void ProbeCounts::add(size_t probes) {
  ++games;
  total += probes;
  worst = std::max(worst, probes);
}

std::string_view greedy_probe(const Candidates& candidates, const WordList& dictionary) {
  constexpr double rounding = 1e-9;
  std::string_view best = candidates.front();
  double most = 0;
  for (const Candidates& probes : {candidates, candidates.size() > 2 ? dictionary.words() : Candidates()}) {
    for (const std::string_view probe : probes) {
      if (const double entropy = entropy_of(probe, candidates); entropy > most + rounding) {
        most = entropy;
        best = probe;
      }
    }
  }
  return best;
}

ProbeCounts count_probes(const Strategy& strategy, const WordList& targets, const WordList& dictionary) {
  ProbeCounts counts;
  walk(strategy, targets.words(), dictionary, 1, counts);
  return counts;
}

ProbeCounts count_probes(games::Strength strength, size_t length, size_t games) {
  const games::GameType& type = games::game_named("target-word");
  const games::Library& library = games::Library::built_in();
  const WordList& targets = library.targets(length);
  Random random = Random::seeded(length);
  ProbeCounts counts;
  for (size_t number = 0; number < games; ++number) {
    const games::Options options =
        type.read({{"length", length}, {"targets", {targets[number * targets.size() / games]}}});
    const auto game = type.start(type.deal(options, 1, library, {}, {}).event);
    while (!game->result(0)) {
      const Json action = game->computer_action(0, strength, library, random);
      for (const games::Event& event : game->decide(0, action, {}, library).events) game->apply(event, {}, nullptr);
    }
    if (game->result(0)->outcome != games::Outcome::finished) throw std::logic_error("the computer gave up");
    counts.add(static_cast<size_t>(game->result(0)->score));
  }
  return counts;
}

}  // namespace ludus::bench
