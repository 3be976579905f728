#include "tests/server/support/tile_solvers.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdlib>
#include <unordered_set>

#include "common/random/random.hpp"

namespace ludus::test {
namespace {

class DraconesSearch {
 public:
  explicit DraconesSearch(const std::vector<StackedTile>& tiles) : tiles_(tiles), ties_(tiles.size()) {
    for (size_t one = 0; one < tiles.size(); ++one) {
      for (size_t other = 0; other < tiles.size(); ++other) relate(one, other);
    }
  }

  // An early mistake can cost a long search, so it starts again in another order, with more patience each time.
  Solution solve() {
    for (size_t patience = 100; patience < 1'000'000; patience += patience / 8) {
      steps_left_ = patience;
      if (clear(all()) || steps_left_ > 0) break;
    }
    std::ranges::reverse(solution_);
    return solution_;
  }

  bool play_greedily() {
    Tiles left = all();
    for (auto moves = moves_in(left, 8); !moves.empty(); moves = moves_in(left, 8))
      left.reset(moves[0][1]).reset(moves[0][2]);
    return left.none();
  }

 private:
  using Tiles = std::bitset<128>;

  Tiles all() const { return ~Tiles() >> (Tiles().size() - tiles_.size()); }

  struct Ties {
    Tiles above, north, south;
    std::vector<size_t> partners;
  };

  void relate(size_t one, size_t other) {
    const StackedTile& a = tiles_[one];
    const StackedTile& b = tiles_[other];
    const bool overlaps = std::abs(a.x - b.x) < 2;
    ties_[one].above[other] = overlaps && a.y == b.y && b.z > a.z;
    ties_[one].north[other] = overlaps && b.y == a.y - 1 && b.z == a.z;
    ties_[one].south[other] = overlaps && b.y == a.y + 1 && b.z == a.z;
    const bool agree =
        a.is_noun && !b.is_noun && std::ranges::find_first_of(a.readings, b.readings) != a.readings.end();
    if (agree || (one < other && a.readings.empty() && b.readings.empty())) ties_[one].partners.push_back(other);
  }

  bool is_free(size_t tile, const Tiles& left) const {
    const Ties& ties = ties_[tile];
    return left[tile] && (ties.above & left).none() && ((ties.north & left).none() || (ties.south & left).none());
  }

  bool find_partner(size_t tile, Tiles& untried, std::vector<size_t>& taken_by) const {
    for (const size_t partner : ties_[tile].partners) {
      if (!untried[partner]) continue;
      untried.reset(partner);
      if (taken_by[partner] != SIZE_MAX && !find_partner(taken_by[partner], untried, taken_by)) continue;
      taken_by[partner] = tile;
      return true;
    }
    return false;
  }

  bool can_all_be_paired(const Tiles& left) const {
    std::vector<size_t> taken_by(tiles_.size(), SIZE_MAX);
    for (size_t tile = 0; tile < tiles_.size(); ++tile) {
      Tiles untried = left;
      if (left[tile] && tiles_[tile].is_noun && !find_partner(tile, untried, taken_by)) return false;
    }
    return true;
  }

  // Roughly the highest first; a height is worth 8 against the noise.
  std::vector<std::array<size_t, 3>> moves_in(const Tiles& left, size_t noise) {
    std::vector<std::array<size_t, 3>> moves;  // a priority, and two tiles
    for (size_t tile = 0; tile < tiles_.size(); ++tile) {
      if (!is_free(tile, left)) continue;
      for (const size_t partner : ties_[tile].partners) {
        const auto height = static_cast<size_t>(tiles_[tile].z) + static_cast<size_t>(tiles_[partner].z);
        if (is_free(partner, left)) moves.push_back({height * 8 + random_.below(noise), tile, partner});
      }
    }
    std::ranges::sort(moves, std::greater());
    return moves;
  }

  bool clear(const Tiles& left) {
    if (left.none()) return true;
    if (dead_ends_.contains(left) || !can_all_be_paired(left)) return false;
    for (const auto& [priority, one, other] : moves_in(left, 24)) {
      if (steps_left_ == 0) return false;
      --steps_left_;
      if (!clear(Tiles(left).reset(one).reset(other))) continue;
      solution_.push_back({one, other});
      return true;
    }
    if (steps_left_ > 0) dead_ends_.insert(left);
    return false;
  }

  const std::vector<StackedTile>& tiles_;
  std::vector<Ties> ties_;
  std::unordered_set<Tiles> dead_ends_;
  Random random_ = Random::seeded(0);
  size_t steps_left_ = 0;
  Solution solution_;
};

// Splits the tiles into groups, always for the tile that is in the fewest, so that they can be taken as they come.
class ParimparSearch {
 public:
  explicit ParimparSearch(const std::vector<VerbTile>& tiles) : count_(tiles.size()) {
    for (size_t one = 0; one < count_; ++one) {
      for (size_t two = one + 1; two < count_; ++two) {
        for (size_t three = two + 1; three < count_; ++three) {
          if (are_a_group(tiles[one], tiles[two], tiles[three])) groups_.push_back(bit(one) | bit(two) | bit(three));
        }
      }
    }
  }

  Solution solve() {
    Solution solution;
    Random random = Random::seeded(0);
    // As in Dracones, starting again in another order beats a long search.
    for (size_t patience = 100;; patience += patience / 8) {
      steps_left_ = patience;
      if (split(bit(count_) - 1, groups_)) break;
      if (steps_left_ > 0) return solution;
      for (uint64_t& group : groups_) std::swap(group, groups_[random.below(groups_.size())]);
    }
    std::ranges::sort(chosen_);
    for (uint64_t group : chosen_) {
      solution.emplace_back();
      for (; group != 0; group &= group - 1) solution.back().push_back(static_cast<size_t>(std::countr_zero(group)));
    }
    return solution;
  }

  bool play_greedily() const {
    uint64_t left = bit(count_) - 1;
    for (size_t turned_up = 12; left != 0; turned_up += 3) {
      const uint64_t open = left & (bit(std::min(turned_up, count_)) - 1);
      const auto group = std::ranges::find_if(groups_, [open](uint64_t one) { return (one & open) == one; });
      if (group == groups_.end() && turned_up >= count_) return false;
      if (group != groups_.end()) left &= ~*group;
    }
    return true;
  }

 private:
  static uint64_t bit(size_t tile) { return uint64_t{1} << tile; }

  // After n groups, 12 + 3n tiles have been turned up. So n + 1 groups must be whole by then.
  bool can_be_taken_in_time(uint64_t left) const {
    for (size_t taken = 0; 12 + 3 * taken < count_; ++taken) {
      const auto late =
          std::ranges::count_if(chosen_, [taken](uint64_t group) { return group >= bit(12 + 3 * taken); });
      const auto late_to_come = (std::popcount(left >> (12 + 3 * taken)) + 2) / 3;
      if (static_cast<size_t>(late + late_to_come) + taken + 1 > count_ / 3) return false;
    }
    return true;
  }

  bool split(uint64_t left, const std::vector<uint64_t>& groups) {
    if (left == 0) return true;
    if (steps_left_ == 0) return false;
    --steps_left_;
    std::vector<size_t> uses(count_);
    for (uint64_t group : groups) {
      for (; group != 0; group &= group - 1) ++uses[static_cast<size_t>(std::countr_zero(group))];
    }
    auto scarcest = static_cast<size_t>(std::countr_zero(left));
    for (size_t tile = 0; tile < count_; ++tile) {
      if ((left & bit(tile)) != 0 && uses[tile] < uses[scarcest]) scarcest = tile;
    }
    for (const uint64_t group : groups) {
      if ((group & bit(scarcest)) == 0) continue;
      chosen_.push_back(group);
      std::vector<uint64_t> rest;
      std::ranges::copy_if(groups, std::back_inserter(rest), [group](uint64_t other) { return (other & group) == 0; });
      if (can_be_taken_in_time(left & ~group) && split(left & ~group, rest)) return true;
      chosen_.pop_back();
    }
    return false;
  }

  size_t count_;
  std::vector<uint64_t> groups_;
  std::vector<uint64_t> chosen_;
  size_t steps_left_ = 0;
};

template <class Value>
bool has_no_lone_pair(Value one, Value two, Value three) {
  return int{one == two} + int{two == three} + int{one == three} != 1;
}

std::vector<latin::Slot> readings_inside(const Json& tile) {
  std::vector<latin::Slot> readings;
  for (const Json& tags : tile.at("inside")) readings.push_back(latin::slot_of(tags.get<std::string>()));
  return readings;
}

}  // namespace

Solution solve_dracones(const std::vector<StackedTile>& tiles) { return DraconesSearch(tiles).solve(); }

bool is_cleared_from_the_top(const std::vector<StackedTile>& tiles) { return DraconesSearch(tiles).play_greedily(); }

bool are_a_group(const VerbTile& one, const VerbTile& two, const VerbTile& three) {
  if (!has_no_lone_pair(one.colour, two.colour, three.colour)) return false;
  for (const latin::Slot& a : one.readings) {
    for (const latin::Slot& b : two.readings) {
      for (const latin::Slot& c : three.readings) {
        if (has_no_lone_pair(a.person, b.person, c.person) && has_no_lone_pair(a.number, b.number, c.number) &&
            has_no_lone_pair(a.mood, b.mood, c.mood) && has_no_lone_pair(a.tense, b.tense, c.tense) &&
            has_no_lone_pair(a.voice, b.voice, c.voice)) {
          return true;
        }
      }
    }
  }
  return false;
}

Solution solve_parimpar(const std::vector<VerbTile>& tiles) { return ParimparSearch(tiles).solve(); }

bool is_cleared_without_a_plan(const std::vector<VerbTile>& tiles) { return ParimparSearch(tiles).play_greedily(); }

std::vector<StackedTile> stacked_tiles(const Json& tiles) {
  std::vector<StackedTile> stacked;
  stacked.reserve(tiles.size());
  for (const Json& tile : tiles) {
    stacked.push_back({tile.at("x"), tile.at("y"), tile.at("z"), tile.at("kind") == "noun", readings_inside(tile)});
    for (latin::Slot& reading : stacked.back().readings) reading = reading.agreement();
  }
  return stacked;
}

std::vector<VerbTile> verb_tiles(const Json& tiles) {
  std::vector<VerbTile> verbs;
  verbs.reserve(tiles.size());
  for (const Json& tile : tiles) verbs.push_back({tile.value("colour", "").front(), readings_inside(tile)});
  return verbs;
}

}  // namespace ludus::test
