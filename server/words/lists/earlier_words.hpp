#pragma once

#include "server/words/lists/list.hpp"

namespace ludus::words {

// The new reading of a stored list, with all that the class played before. A later release has more built-in words, and
// may doubt a line that an earlier one took. Such a line stays as it was read until the teacher saves the list again.
ListReading with_earlier_words(ListReading reading, const ListReading& earlier);

}  // namespace ludus::words
