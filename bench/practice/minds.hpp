#pragma once

#include <memory>

// What a simulated pupil really remembers. Neither model is FSRS's, and the scheduler sees only the answers.
namespace ludus::bench {

// One pupil's memory of one word or ending. Times are in days.
class Engram {
 public:
  virtual ~Engram() = default;

  // The chance of knowing the answer, without guessing.
  virtual double recall_at(double time) const = 0;

  // The pupil is shown the answer, whether or not they knew it.
  virtual void study(double time, bool was_recalled) = 0;
};

// The ease is the pupil's talent less the item's difficulty, and is 0 on average.
std::unique_ptr<Engram> activation_engram(double ease);
std::unique_ptr<Engram> half_life_engram(double ease);

}  // namespace ludus::bench
