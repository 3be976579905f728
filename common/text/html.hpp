#pragma once

#include <string>
#include <string_view>

namespace ludus {

// The text of a flashcard's field: without tags and sounds, and with a semicolon where a new line starts. A text that
// has no entity or tag of the kinds that flashcards have is left as it is, so "<somebody>" stays.
std::string without_markup(std::string_view field);

}  // namespace ludus
