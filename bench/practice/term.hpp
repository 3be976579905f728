#pragma once

#include <map>

#include "bench/practice/minds.hpp"
#include "common/random/random.hpp"
#include "server/school/practice/agenda.hpp"

namespace ludus::bench {

enum class Method : uint8_t { random, longest_ago };

using EngramMaker = std::unique_ptr<Engram> (*)(double ease);
using AnswersByDay = std::vector<size_t>;

// One pupil's term. Each week the class is shown the new part of that week's course once, away from Ludus.
class Term {
 public:
  // The same seed gives the same pupil, who finds the same things hard.
  Term(std::span<const school::Course> weeks, EngramMaker make_engram, uint64_t seed);

  // The product chooses the questions, on five days in seven.
  AnswersByDay practise_as_scheduled();

  // Another method chooses them, and the pupil gives as many answers each day.
  void practise_by(Method method, const AnswersByDay& answers);

  // The share of the whole course that the pupil recalls, so many days after the term.
  double recall_after(double days) const;

 private:
  struct Item {
    std::unique_ptr<Engram> engram;
    double asked = 0;
  };

  const school::Course& begin_day(size_t day);
  size_t play(const std::vector<std::string>& skills, size_t most_answers);
  WallTime now() const;

  std::span<const school::Course> weeks_;
  EngramMaker make_engram_;
  Random nature_;  // all that does not depend on the method
  Random luck_;
  double talent_;
  double time_ = 0;  // in days
  std::map<std::string, Item> items_;
  school::Memory memory_;
};

}  // namespace ludus::bench
