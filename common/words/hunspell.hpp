#pragma once

#include <string_view>

namespace ludus {

// Throws std::invalid_argument, with the cure, if the text is a hunspell dictionary. Its lines are stems such as
// "walk/DGS", and only its affix file says which words they stand for.
void refuse_hunspell(std::string_view text);

}  // namespace ludus
