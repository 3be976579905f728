#pragma once

#include "server/school/practice/course.hpp"
#include "server/school/practice/memory.hpp"

namespace ludus::school {

// About five minutes, with the questions that come back.
inline constexpr size_t questions_in_a_practice = 25;
inline constexpr size_t most_new_in_a_practice = 10;

// Without these, a pupil who always has much due would never reach the class's newer chapters.
inline constexpr size_t places_kept_for_new = 5;

// A course's skills, sorted by what one pupil should do about them now.
struct Agenda {
  Agenda(const Course& course, const Memory& memory, WallTime now);

  // A skill for each question. It is empty only if the agenda is.
  std::vector<std::string> next_practice() const;

  std::vector<std::string> due;          // the most forgotten first
  std::vector<std::string> never_asked;  // those that were met first, and each part in course order
  std::vector<std::string> not_yet_due;  // the most forgotten first
};

}  // namespace ludus::school
