#pragma once

#include <span>

#include "common/latin/inflect.hpp"

namespace ludus::latin {

// A word that no rule inflects: a pronoun, mīlle, or a verb or noun that has only a few forms.
struct TabledWord {
  Word word;
  std::vector<Form> forms;
};

// The personal, demonstrative, relative, interrogative and indefinite ones.
std::vector<TabledWord> pronouns();

}  // namespace ludus::latin
