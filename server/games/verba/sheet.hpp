#pragma once

#include "server/games/verba/messages.hpp"

namespace ludus::games::verba {

// One player's answers, and what they add up to. In a led game the last may be held, and then counts for nothing yet.
class Sheet {
 public:
  struct Marks {
    size_t right = 0;  // these two count first tries
    size_t wrong = 0;
    size_t right_at_any_try = 0;
    size_t streak = 0;
    size_t best_streak = 0;
    size_t misses_in_a_row = 0;
    size_t mastered = 0;  // the questions that have had a right answer
  };

  explicit Sheet(size_t questions) : is_mastered_(questions) {}

  void hold(const Answered& answer) { answers_.push_back(answer); }
  void count_what_is_held();
  void mend(size_t place);

  std::span<const Answered> all() const { return answers_; }
  std::span<const Answered> counted() const { return all().first(counted_); }
  const Marks& marks() const { return marks_; }
  bool has_mastered(QuestionId question) const { return is_mastered_[question]; }

  int64_t score(int64_t cost) const {
    return points_for_a_question * static_cast<int64_t>(marks_.right) - cost * static_cast<int64_t>(marks_.wrong);
  }

 private:
  void count(const Answered& answer);

  std::vector<Answered> answers_;
  size_t counted_ = 0;
  Marks marks_;
  std::vector<bool> is_mastered_;
};

}  // namespace ludus::games::verba
