#include "server/school/teams/team_scores.hpp"

#include <cmath>

namespace ludus::school {
namespace {

constexpr int64_t most_probes_per_letter = 10;

// What one pupil brings to their team.
struct Contribution {
  size_t team = 0;
  double score = 0;
  double done = 0;
  std::optional<size_t> total;
  double missed = 0;  // the share of the game that was over before they came
};

// The score of a pupil who does nothing. Where few tries win, nobody counts as more, so that trying on never costs.
int64_t score_for_nothing(const games::Options& options) {
  return options.board().low_wins ? most_probes_per_letter * options.json().value<int64_t>("length", 3) : 0;
}

// Whoever gave up counts as if they had stayed and sat still, so the clock goes on taking its points.
int64_t counted_score(const Entrant& entrant, const games::Options& options, games::GameTime time_there) {
  const int64_t score = entrant.open_score.value_or(0);
  if (options.board().low_wins) {
    const int64_t worst = score_for_nothing(options);
    return entrant.outcome == "finished" ? std::min(score, worst) : worst;
  }
  if (entrant.outcome != "gave_up") return score;
  return entrant.seat.state().seen_by({}).game->running_score(entrant.seat.seat, time_there).value_or(score);
}

// A latecomer who reaches the end of their own deal has missed nothing.
double share_missed(const Entrant& entrant, const Activity& activity, games::GameTime played) {
  const games::GameTime late_by = entrant.seat.late_by();
  const bool has_caught_up = entrant.outcome == "finished" && entrant.progress.total && !activity.is_led();
  if (late_by <= grace_for_latecomers || has_caught_up) return 0;
  return static_cast<double>(late_by.count()) / static_cast<double>(played.count());
}

std::vector<Contribution> contributions_of(const Lesson& lesson, std::span<const Entrant> entrants,
                                           games::GameTime played) {
  std::vector<Contribution> all;
  for (const Entrant& entrant : entrants) {
    const std::optional<size_t> team = lesson.team_of(entrant.seat.pupil());
    if (!team || entrant.seat.occupant().is_struck) continue;
    const int64_t score = counted_score(entrant, lesson.activity->options, played - entrant.seat.late_by());
    all.push_back({*team, static_cast<double>(score), static_cast<double>(entrant.progress.done),
                   entrant.progress.total, share_missed(entrant, *lesson.activity, played)});
  }
  return all;
}

std::optional<double> punctual_mean(std::span<const Contribution> all, double Contribution::* figure) {
  double sum = 0;
  double count = 0;
  for (const Contribution& one : all) {
    if (one.missed > 0) continue;
    sum += one.*figure;
    ++count;
  }
  return count > 0 ? std::optional(sum / count) : std::nullopt;
}

// For the share that they missed, a latecomer counts as a usual member of the team. That never takes them beyond one.
double team_mean(std::span<const Contribution> team, std::span<const Contribution> all, double Contribution::* figure,
                 double for_nothing) {
  const double usual = punctual_mean(team, figure).value_or(punctual_mean(all, figure).value_or(for_nothing));
  double sum = 0;
  for (const Contribution& one : team) {
    const double own = one.*figure;
    sum += std::clamp(own + one.missed * (usual - for_nothing), std::min(own, usual), std::max(own, usual));
  }
  return sum / static_cast<double>(team.size());
}

// Adding zero turns a negative zero into a plain one.
double rounded_to(double value, double parts) { return std::round(value * parts) / parts + 0.0; }

TeamScore figures_of(std::span<const Contribution> team, std::span<const Contribution> all, int64_t for_nothing) {
  TeamScore figures{
      .score = rounded_to(team_mean(team, all, &Contribution::score, static_cast<double>(for_nothing)), 10),
      .done = rounded_to(team_mean(team, all, &Contribution::done, 0), 100)};
  if (!team.front().total) return figures;
  double total = 0;
  for (const Contribution& one : team) total += static_cast<double>(one.total.value_or(0));
  figures.total = rounded_to(total / static_cast<double>(team.size()), 100);
  return figures;
}

// While the scores are secret, places go by what is done, as those of pupils do.
rooms::Standing standing_of_team(const TeamScore& team, const games::Board& board) {
  return {rooms::Standing::Tier::scored,
          team.score ? board.sort_key(std::llround(*team.score * 10)) : -std::llround(team.done * 100)};
}

}  // namespace

std::vector<TeamScore> score_teams(const Lesson& lesson, const LessonRooms& its, std::span<const Entrant> entrants) {
  std::vector<TeamScore> scores(lesson.grouping.teams);
  if (scores.empty() || !lesson.activity) return scores;
  const games::Options& options = lesson.activity->options;
  const std::vector<Contribution> all = contributions_of(lesson, entrants, its.time_played());
  const bool has_begun = std::ranges::any_of(all, [](const Contribution& one) { return one.done > 0; });
  const bool is_secret = its.tables().front()->working().seen_by({}).are_results_private();

  rooms::Standings<size_t> standings;
  for (size_t number = 0; number < scores.size(); ++number) {
    std::vector<Contribution> team = all;
    std::erase_if(team, [number](const Contribution& one) { return one.team != number; });
    if (team.empty()) continue;
    scores[number] = figures_of(team, all, score_for_nothing(options));
    if (is_secret || (options.board().low_wins && !has_begun)) scores[number].score.reset();
    if (has_begun) standings.add(number, standing_of_team(scores[number], options.board()));
  }
  for (const auto& place : standings.places()) scores[place.who].rank = place.rank;
  return scores;
}

}  // namespace ludus::school
