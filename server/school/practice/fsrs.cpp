#include "server/school/practice/fsrs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ludus::school::fsrs {
namespace {

// The comments give each parameter's place among the 34 that are published.
constexpr std::array first_stabilities{0.1104, 2.2395, 3.9221, 11.7841};  // 0 to 3
constexpr double difficulty_after_failure = 6.1686;                       // 4
constexpr double first_difficulty_slope = 0.6457;                         // 5
constexpr double difficulty_per_grade = 3.6807;                           // 6

// How a review changes a trace's stability.
struct Learning {
  double gain;
  double saturation;
  double gain_from_forgetting;
  double lapse_scale;
  double lapse_power;
  double lapse_from_forgetting;
  double hard_factor;
  double easy_factor;
};
constexpr Learning slow_learning{1.9795, 0, 1.3826, 0.7024, 0.5999, 0.8146, 0.6398, 1};            // 7 to 14
constexpr Learning fast_learning{1.3207, 0.6707, 3.8668, 0.4416, 0.0934, 1.8631, 0.6162, 1.0869};  // 15 to 22

constexpr double fast_decay = 0.1567;                    // 23
constexpr double slow_decay = 0.0801;                    // 24
constexpr double fast_recall_at_stability = 0.2421;      // 25
constexpr double slow_recall_at_stability = 0.9464;      // 26
constexpr double fast_weight = 0.1433;                   // 27; its power of the stability, 29, is 0
constexpr double slow_weight = 0.7145;                   // 28
constexpr double slow_weight_power = 0.5667;             // 30
constexpr double weight_from_difficulty = 0.3734 - 0.5;  // 31
constexpr double fading_from_difficulty = 0.5333 - 0.3;  // 32
constexpr double fast_decay_power = 0.3048 - 0.3;        // 33

constexpr double fast_share_of_stability = 0.8;
constexpr double middling_difficulty = 5;

double steps_above_again(Grade grade) { return static_cast<int>(grade) - 1; }

// A power law, which has fallen to the given chance after one stability.
double faded(double stabilities_passed, double decay, double recall_at_stability) {
  return std::pow(1 + (std::pow(recall_at_stability, -1 / decay) - 1) * stabilities_passed, -decay);
}

double fast_recall(const State& state, double days) {
  const double decay = fast_decay * std::pow(state.fast_stability, fast_decay_power);
  return faded(days / state.fast_stability, decay, fast_recall_at_stability);
}

double mixed_recall(const State& state, double days, double fast) {
  constexpr double least_doubt = 1e-5;
  const double hardness = state.difficulty - middling_difficulty;
  const double pace = std::exp(hardness * fading_from_difficulty) / state.stability;
  const double slow = faded(days * pace, slow_decay, slow_recall_at_stability);
  const double weight =
      slow_weight * std::pow(state.stability, slow_weight_power) * std::exp(hardness * weight_from_difficulty);
  return std::lerp(least_doubt, 1 - least_doubt, (fast_weight * fast + weight * slow) / (fast_weight + weight));
}

double next_stability(const Learning& learning, double stability, double difficulty, double recall, Grade grade) {
  const double forgotten = 1 - recall;
  if (grade == Grade::again) {
    return std::min(stability, learning.lapse_scale * (std::pow(stability + 1, learning.lapse_power) - 1) *
                                   std::exp(forgotten * learning.lapse_from_forgetting));
  }
  double growth = std::exp(learning.gain - 1.5) * (11 - difficulty) * std::pow(stability, -learning.saturation) *
                  std::expm1(forgotten * learning.gain_from_forgetting);
  if (grade == Grade::hard) growth *= learning.hard_factor;
  if (grade == Grade::easy) growth *= learning.easy_factor;
  return stability * (1 + growth);
}

double first_difficulty(Grade grade) {
  return difficulty_after_failure - std::expm1(first_difficulty_slope * steps_above_again(grade));
}

// A lapse that was to be expected says little. Every review also draws the difficulty back a little.
double next_difficulty(double difficulty, double recall, Grade grade) {
  double change = difficulty_per_grade * (steps_above_again(Grade::good) - steps_above_again(grade));
  if (grade == Grade::again) change *= recall + 0.1;
  return std::lerp(difficulty + change * (10 - difficulty) / 9, first_difficulty(Grade::easy), 0.01);
}

State within_bounds(const State& state) {
  constexpr double least_stability = 1e-4;
  constexpr double most_stability = 36'500;
  return {std::clamp(state.stability, least_stability, most_stability),
          std::clamp(state.fast_stability, least_stability, most_stability), std::clamp(state.difficulty, 1.0, 10.0)};
}

}  // namespace

State after_first_review(Grade grade) {
  const double stability = first_stabilities.at(static_cast<size_t>(grade) - 1);
  return within_bounds({stability, stability * fast_share_of_stability, first_difficulty(grade)});
}

State after_review(const State& state, double days_since_last, Grade grade) {
  const double fast = fast_recall(state, days_since_last);
  const double recall = mixed_recall(state, days_since_last, fast);
  State next{next_stability(slow_learning, state.stability, state.difficulty, recall, grade),
             next_stability(fast_learning, state.fast_stability, state.difficulty, fast, grade),
             next_difficulty(state.difficulty, recall, grade)};
  if (grade == Grade::again) {
    next.fast_stability = std::min(next.fast_stability, next.stability * fast_share_of_stability);
  }
  return within_bounds(next);
}

double retrievability(const State& state, double days_since_last) {
  return mixed_recall(state, days_since_last, fast_recall(state, days_since_last));
}

}  // namespace ludus::school::fsrs
