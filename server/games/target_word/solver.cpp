#include "server/games/target_word/solver.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

#include "server/games/library.hpp"

namespace ludus::games::target_word {
namespace {

// A set of up to 64 candidates, one bit each.
using Block = uint64_t;
constexpr size_t block_size = 64;

// How many of the most telling probes an endgame plays out.
constexpr size_t probes_to_play_out = 32;

size_t size_of(Block block) { return static_cast<size_t>(std::popcount(block)); }

// For each position and letter, the candidates that have that letter there. Those that answer "odd" to a probe are
// then the exclusive or of one set for each of its letters.
class LetterSets {
 public:
  explicit LetterSets(const Candidates& candidates) : blocks_((candidates.size() + block_size - 1) / block_size) {
    for (size_t index = 0; index < candidates.size(); ++index) {
      for (size_t position = 0; position < candidates[index].size(); ++position) {
        blocks_[index / block_size][position][candidates[index][position] - 'a'] |= Block{1} << index % block_size;
      }
    }
  }

  // Both count a candidate that equals the probe by the parity of its length.
  Block odd_in_block(std::string_view probe, size_t block) const {
    Block odd = 0;
    for (size_t position = 0; position < probe.size(); ++position)
      odd ^= blocks_[block][position][probe[position] - 'a'];
    return odd;
  }

  size_t count_odd(std::string_view probe) const {
    size_t odd = 0;
    for (size_t block = 0; block < blocks_.size(); ++block) odd += size_of(odd_in_block(probe, block));
    return odd;
  }

 private:
  std::vector<std::array<std::array<Block, 26>, longest_target>> blocks_;
};

// What a group of this many candidates adds to the uncertainty after a probe. The probe that leaves the least in all
// is the one whose answer has the most entropy.
double uncertainty(size_t candidates) {
  return candidates == 0 ? 0 : static_cast<double>(candidates) * std::log2(static_cast<double>(candidates));
}

// Candidates are tried first, so that they win ties.
std::string_view most_telling_probe(const Candidates& candidates, const WordList& dictionary) {
  const LetterSets sets(candidates);
  std::string_view best;
  double least = HUGE_VAL;
  const auto consider = [&](std::string_view probe, size_t found) {
    const size_t odd = sets.count_odd(probe) - found * (probe.size() % 2);
    const double left = uncertainty(odd) + uncertainty(candidates.size() - found - odd);
    if (left >= least) return;
    least = left;
    best = probe;
  };
  for (const std::string_view candidate : candidates) consider(candidate, 1);
  for (const std::string_view word : dictionary.words()) consider(word, 0);
  return best;
}

// With few candidates there is time to look ahead. Each of the most telling probes is followed by always playing the
// most telling one, against every candidate, and the probe with the least total wins. That cannot be worse than the
// most telling probe, which is among those tried.
class Endgame {
 public:
  Endgame(const Candidates& candidates, const WordList& dictionary)
      : all_(~Block{0} >> (block_size - candidates.size())) {
    const LetterSets sets(candidates);
    for (size_t index = 0; index < candidates.size(); ++index) {
      splits_.push_back({candidates[index], sets.odd_in_block(candidates[index], 0), Block{1} << index});
    }
    std::unordered_set<Block> seen;
    for (const std::string_view word : dictionary.words()) {
      const Block odd = sets.odd_in_block(word, 0);
      if (seen.insert(std::min(odd, all_ & ~odd)).second) splits_.push_back({word, odd, 0});
    }
    for (size_t count = 0; count <= block_size; ++count) uncertainties_[count] = uncertainty(count);
  }

  std::string_view best() {
    std::vector<Split> shortlist = splits_;
    std::ranges::stable_sort(shortlist, {}, [this](const Split& split) { return uncertainty_after(split, all_); });
    shortlist.resize(std::min(shortlist.size(), probes_to_play_out));
    return std::ranges::min(shortlist, {}, [this](const Split& split) { return total_after(split, all_); }).probe;
  }

 private:
  struct Split {
    std::string_view probe;
    Block odd = 0;
    Block found = 0;

    Block odd_of(Block left) const { return left & odd & ~found; }
    Block even_of(Block left) const { return left & ~odd & ~found; }
  };

  double uncertainty_after(const Split& split, Block left) const {
    return uncertainties_[size_of(split.odd_of(left))] + uncertainties_[size_of(split.even_of(left))];
  }

  // The probes needed to find each of the candidates left, added up, if this split is played first.
  size_t total_after(const Split& split, Block left) {
    return size_of(left) + total_for(split.odd_of(left)) + total_for(split.even_of(left));
  }

  size_t total_for(Block left) {
    if (size_of(left) <= 2) return size_of(left) * (size_of(left) + 1) / 2;
    if (const auto known = totals_.find(left); known != totals_.end()) return known->second;
    // A probe that may be the target wins a tie.
    const auto order = [this, left](const Split& split) {
      return std::pair(uncertainty_after(split, left), (split.found & left) == 0);
    };
    const size_t total = total_after(std::ranges::min(splits_, {}, order), left);
    return totals_[left] = total;
  }

  Block all_;
  std::vector<Split> splits_;
  std::array<double, block_size + 1> uncertainties_{};
  std::unordered_map<Block, size_t> totals_;
};

}  // namespace

std::string_view best_probe(const Candidates& candidates, const WordList& dictionary) {
  if (candidates.size() <= 2) return candidates.front();
  if (candidates.size() <= block_size) return Endgame(candidates, dictionary).best();
  return most_telling_probe(candidates, dictionary);
}

}  // namespace ludus::games::target_word
