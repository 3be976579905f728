#pragma once

#include <functional>

#include "server/games/game.hpp"
#include "server/games/target_word/solver.hpp"

// How many probes ways of playing Target Word need.
namespace ludus::bench {

using games::target_word::Candidates;
using Strategy = std::function<std::string_view(const Candidates& candidates, const WordList& dictionary)>;

struct ProbeCounts {
  size_t games = 0;
  size_t total = 0;
  size_t worst = 0;

  void add(size_t probes);
  double mean() const { return static_cast<double>(total) / static_cast<double>(games); }
};

// The peer: the probe whose answer has the most entropy, a candidate on a tie. It shares no code with our solver.
std::string_view greedy_probe(const Candidates& candidates, const WordList& dictionary);

// Plays a strategy against every target.
ProbeCounts count_probes(const Strategy& strategy, const WordList& targets, const WordList& dictionary);

// Plays whole games as a computer player, against evenly spaced built-in targets.
ProbeCounts count_probes(games::Strength strength, size_t length, size_t games);

}  // namespace ludus::bench
