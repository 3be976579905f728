#pragma once

#include <map>

#include "server/games/progress.hpp"

namespace ludus::school {

struct Tally {
  int64_t right = 0;
  int64_t wrong = 0;
  int64_t hints = 0;
  int64_t missed = 0;

  void count(std::string_view kind);
  Tally& operator+=(const Tally& other);
};

using SkillTallies = std::map<std::string, Tally>;

// All that a class or a pupil did. Answers to single questions are apart from matches, and their time from their marks.
struct Totals {
  Tally matches;
  Tally answers;
  std::vector<int64_t> answer_ms;

  void count(const games::Attempt& attempt);
  std::optional<int64_t> median_answer_ms() const;
};

}  // namespace ludus::school
