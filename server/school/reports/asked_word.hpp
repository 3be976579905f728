#pragma once

#include <set>

#include "server/school/reports/tally.hpp"

namespace ludus::school {

// The family of the skills that are words, as in "meaning:rēx".
inline constexpr std::string_view family_of_words = "meaning";

// How a word fared, whether its meaning or its Latin was asked for.
class AskedWord {
 public:
  struct WrongAnswer {
    std::string text;
    std::string is;  // what that really is, or empty
    int64_t count = 0;
  };

  static constexpr size_t wrong_answers_shown = 3;

  void add(const std::string& pupil, std::string_view kind, const games::Attempt::Answer& answer);

  // The commonest wrong answers, commonest first.
  std::vector<WrongAnswer> taken_for() const;

  std::string skill;
  std::string entry;
  std::string meaning;
  Tally tally;
  std::set<std::string> missed_by;  // pupils

 private:
  std::map<std::string, WrongAnswer> wrong_answers_;  // texts that are marked alike are one
};

}  // namespace ludus::school
