#include "server/games/verba/sheet.hpp"

#include <algorithm>

namespace ludus::games::verba {

void Sheet::count_what_is_held() {
  while (counted_ < answers_.size()) count(answers_[counted_++]);
}

void Sheet::mend(size_t place) {
  Answered& answer = answers_.at(place);
  static_cast<Mark&>(answer) = {.right = true};
  answer.comes_back = false;
  marks_ = {};
  is_mastered_.assign(is_mastered_.size(), false);
  for (const Answered& one : counted()) count(one);
}

void Sheet::count(const Answered& answer) {
  if (answer.first) ++(answer.right ? marks_.right : marks_.wrong);
  marks_.streak = answer.right ? marks_.streak + 1 : 0;
  marks_.best_streak = std::max(marks_.best_streak, marks_.streak);
  marks_.misses_in_a_row = answer.right ? 0 : marks_.misses_in_a_row + 1;
  if (!answer.right) return;
  ++marks_.right_at_any_try;
  if (!is_mastered_[answer.question]) ++marks_.mastered;
  is_mastered_[answer.question] = true;
}

}  // namespace ludus::games::verba
