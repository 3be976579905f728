#pragma once

#include <cstdint>

// FSRS-7, the Free Spaced Repetition Scheduler's model of memory, with its default parameters. Times are days with
// their fractions, so a second review on one day needs no rule of its own, and no time zone matters.
namespace ludus::school::fsrs {

enum class Grade : uint8_t { again = 1, hard, good, easy };

// A memory is two traces. Each fades more slowly as its stability grows.
struct State {
  double stability = 0;
  double fast_stability = 0;
  double difficulty = 0;  // from 1 to 10
};

State after_first_review(Grade grade);
State after_review(const State& state, double days_since_last, Grade grade);

// The chance of recall.
double retrievability(const State& state, double days_since_last);

}  // namespace ludus::school::fsrs
