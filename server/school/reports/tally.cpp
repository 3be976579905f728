#include "server/school/reports/tally.hpp"

#include <algorithm>

namespace ludus::school {

void Tally::count(std::string_view kind) {
  if (kind == "right") ++right;
  if (kind == "wrong") ++wrong;
  if (kind == "hint") ++hints;
  if (kind == "missed") ++missed;
}

Tally& Tally::operator+=(const Tally& other) {
  return *this = {right + other.right, wrong + other.wrong, hints + other.hints, missed + other.missed};
}

void Totals::count(const games::Attempt& attempt) {
  (attempt.answer ? answers : matches).count(attempt.kind);
  if (attempt.answer) answer_ms.push_back(attempt.answer->ms);
}

std::optional<int64_t> Totals::median_answer_ms() const {
  if (answer_ms.empty()) return std::nullopt;
  std::vector<int64_t> times = answer_ms;
  std::ranges::sort(times);
  return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

}  // namespace ludus::school
