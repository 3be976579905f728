#pragma once

#include "server/school/syllabus/class_words.hpp"

// Both functions are work for a pool.
namespace ludus::school {

inline constexpr const char* practice_game = "verba";

struct Learner {
  const store::ClassRow& school_class;
  const ClassWords& words;
  std::string pupil;
  WallTime now;
};

// The options of the pupil's next practice, with the class's syllabus in them. Throws a Refusal.
Json practice_options(store::Database& database, const Learner& learner);

struct ChapterProgress {
  std::optional<std::string> name;
  size_t words = 0;
  size_t met = 0;
  size_t known = 0;
};
BOOST_DESCRIBE_STRUCT(ChapterProgress, (), (name, words, met, known))

struct LearnersProgress {
  std::vector<ChapterProgress> chapters;
  size_t due = 0;
  size_t never_asked = 0;
};

// It is empty if the syllabus's list has gone.
LearnersProgress progress_of(store::Database& database, const Learner& learner);

}  // namespace ludus::school
