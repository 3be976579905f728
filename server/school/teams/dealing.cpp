#include "server/school/teams/dealing.hpp"

#include <algorithm>
#include <set>

#include "common/random/draw.hpp"

namespace ludus::school {
namespace {

// Past accuracy is not known more exactly, and stopping here leaves many deals to choose from.
constexpr double even_enough = 0.005;

// A smaller gain may be only a rounding error.
constexpr double least_gain = 1e-12;

struct Strength {
  size_t size = 0;
  double sum = 0;

  void add(double edge) {
    ++size;
    sum += edge;
  }
  double mean() const { return sum / static_cast<double>(size); }
};

// Starts from random teams, none of them empty, and swaps pupils between them.
class Draft {
 public:
  Draft(std::span<const Recruit> recruits, size_t teams, Random& random) : recruits_(recruits), strengths_(teams) {
    for (size_t at = 0; at < recruits.size(); ++at) {
      team_of_.push_back(at % teams);
      for (size_t other = 0; other < at; ++other) pairs_.emplace_back(other, at);
    }
    shuffle(team_of_, random);
    shuffle(pairs_, random);
    for (size_t at = 0; at < recruits.size(); ++at) strengths_[team_of_[at]].add(recruits[at].edge);
  }

  const std::vector<size_t>& team_of() const { return team_of_; }

  void even_out() {
    for (bool has_gained = true; has_gained;) {
      has_gained = false;
      for (const Pair& pair : pairs_) {
        if (gap() <= even_enough) return;
        const double before = unevenness();
        trade(pair);
        if (unevenness() < before - least_gain) {
          has_gained = true;
        } else {
          trade(pair);
        }
      }
    }
  }

  // In a small class, the most even teams are always the same. So they give way to the next best.
  void avoid_present_teams() {
    if (!has_present_teams()) return;
    std::optional<std::pair<double, Pair>> best;
    for (const Pair& pair : pairs_) {
      trade(pair);
      if ((!best || unevenness() < best->first) && !has_present_teams()) best.emplace(unevenness(), pair);
      trade(pair);
    }
    if (best) trade(best->second);
  }

 private:
  using Pair = std::pair<size_t, size_t>;

  void trade(const Pair& pair) {
    const double difference = recruits_[pair.first].edge - recruits_[pair.second].edge;
    strengths_[team_of_[pair.first]].sum -= difference;
    strengths_[team_of_[pair.second]].sum += difference;
    std::swap(team_of_[pair.first], team_of_[pair.second]);
  }

  double gap() const {
    const auto [weakest, strongest] = std::ranges::minmax(strengths_, {}, &Strength::mean);
    return strongest.mean() - weakest.mean();
  }

  // The sum of all edges is fixed, so this is least when all means are equal.
  double unevenness() const {
    double squares = 0;
    for (const Strength& team : strengths_) squares += team.sum * team.mean();
    return squares;
  }

  // The same companions under another name are the same team.
  bool has_present_teams() const {
    std::set<size_t> present;
    std::set<Pair> moves;
    for (size_t at = 0; at < recruits_.size(); ++at) {
      if (!recruits_[at].team) return false;
      present.insert(*recruits_[at].team);
      moves.emplace(*recruits_[at].team, team_of_[at]);
    }
    return moves.size() == present.size() && moves.size() == strengths_.size();
  }

  std::span<const Recruit> recruits_;
  std::vector<Strength> strengths_;
  std::vector<size_t> team_of_;
  std::vector<Pair> pairs_;
};

}  // namespace

std::vector<size_t> deal_teams(std::span<const Recruit> recruits, size_t teams, Random& random) {
  Draft draft(recruits, std::min(teams, recruits.size()), random);
  draft.even_out();
  draft.avoid_present_teams();
  return draft.team_of();
}

size_t team_for_latecomer(std::span<const Recruit> members, size_t teams, double edge) {
  std::vector<Strength> strengths(teams);
  for (const Recruit& member : members) {
    if (member.team) strengths[*member.team].add(member.edge);
  }
  const auto unfitness = [edge](const Strength& team) { return std::pair(team.size, team.sum * edge); };
  return static_cast<size_t>(std::ranges::min_element(strengths, {}, unfitness) - strengths.begin());
}

}  // namespace ludus::school
