#pragma once

#include "server/games/latin_words.hpp"

namespace ludus::school {

struct FormSample {
  size_t forms = 0;  // how many there are to choose from
  std::vector<latin::Reading> readings;
};

// A few of the forms that can be dealt, among which is every case, tense and so on that any of them has. So each part
// of a syllabus shows. The same words and grammar give the same sample.
FormSample sample_of(const games::LatinWords& words);

}  // namespace ludus::school
