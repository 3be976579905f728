#include "bench/practice/minds.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ludus::bench {
namespace {

// In the style of ACT-R. Each study leaves a trace that fades by a power law, and fades faster if the item was still
// active. So spaced study lasts longer than cramming.
class Activation final : public Engram {
 public:
  explicit Activation(double ease) : ease_(ease) {}

  double recall_at(double time) const override {
    constexpr double threshold = -0.704;
    constexpr double noise = 0.255;
    constexpr double activation_per_ease = 0.3;
    if (traces_.empty()) return 0;
    return 1 / (1 + std::exp((threshold - std::log(strength_at(time)) - activation_per_ease * ease_) / noise));
  }

  void study(double time, bool /*was_recalled*/) override {
    constexpr double least_decay = 0.177;
    constexpr double decay_per_strength = 0.217;
    traces_.push_back({time, least_decay + decay_per_strength * strength_at(time)});
  }

 private:
  struct Trace {
    double time;
    double decay;
  };

  // Beyond a sitting, time wears a trace down at a fortieth of the pace.
  static double felt_seconds(double days) {
    constexpr double sitting = 300;
    const double seconds = days * 86'400;
    return std::min(seconds, sitting) + std::max(0.0, seconds - sitting) / 40;
  }

  double strength_at(double time) const {
    double strength = 0;
    for (const Trace& trace : traces_) strength += std::pow(felt_seconds(time - trace.time), -trace.decay);
    return strength;
  }

  double ease_;
  std::vector<Trace> traces_;
};

// Forgetting is exponential. The day's first recall lengthens the half-life by a factor, however soon it comes, and a
// failure shortens it. So spacing gains nothing in itself.
class HalfLife final : public Engram {
 public:
  explicit HalfLife(double ease) : first_half_life_(2 * std::exp(ease / 2)), half_life_(first_half_life_) {}

  double recall_at(double time) const override { return studied_ < 0 ? 0 : std::exp2((studied_ - time) / half_life_); }

  void study(double time, bool was_recalled) override {
    if (std::floor(time) != std::floor(studied_)) {
      half_life_ = was_recalled ? half_life_ * 2.5 : std::max(first_half_life_, half_life_ / 2);
    }
    studied_ = time;
  }

 private:
  double first_half_life_;
  double half_life_;
  double studied_ = -1;
};

}  // namespace

std::unique_ptr<Engram> activation_engram(double ease) { return std::make_unique<Activation>(ease); }
std::unique_ptr<Engram> half_life_engram(double ease) { return std::make_unique<HalfLife>(ease); }

}  // namespace ludus::bench
