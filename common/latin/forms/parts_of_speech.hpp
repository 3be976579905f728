#pragma once

#include "common/latin/inflect.hpp"

namespace ludus::latin {

std::vector<Form> noun_forms(const Word& noun);
std::vector<Form> two_word_forms(const Word& noun);  // in both numbers, whichever it has
std::vector<Form> adjective_forms(const Word& adjective);
std::vector<Form> verb_forms(const Word& verb);

}  // namespace ludus::latin
