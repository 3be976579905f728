#include "server/school/reports/asked_word.hpp"

#include <algorithm>

#include "common/text/unicode.hpp"

namespace ludus::school {

void AskedWord::add(const std::string& pupil, std::string_view kind, const games::Attempt::Answer& answer) {
  // A list may be corrected between lessons, so the latest wording stands.
  entry = answer.entry;
  meaning = answer.meaning;
  tally.count(kind);
  if (kind != "wrong") return;
  missed_by.insert(pupil);
  if (answer.given.empty()) return;
  const std::string key = answer.key.empty() ? fold(answer.given) : answer.key;
  ++wrong_answers_.try_emplace(key, WrongAnswer{answer.given, answer.taken_for}).first->second.count;
}

std::vector<AskedWord::WrongAnswer> AskedWord::taken_for() const {
  std::vector<WrongAnswer> commonest;
  commonest.reserve(wrong_answers_.size());
  for (const auto& [key, answer] : wrong_answers_) commonest.push_back(answer);
  std::ranges::stable_sort(commonest, std::greater(), &WrongAnswer::count);
  commonest.resize(std::min(commonest.size(), wrong_answers_shown));
  return commonest;
}

}  // namespace ludus::school
