#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "client-cli/text/layout.hpp"

namespace ludus::client {

// "Ada, Bob and 12 more", if there are more than `most`.
std::string short_list_of(Texts items, size_t most);

// The heading and then the items, on lines that are short enough to listen to.
Texts listing(const std::string& heading, const Texts& items);

// Paragraphs for plain mode: each heading becomes a sentence, and blank lines go.
Texts read_aloud(const Texts& paragraphs);

std::string capitalise(std::string_view text);

// "1:05" or "1:00:05". A part of a second counts as a whole, so a countdown shows 0:00 only when it has run out.
std::string clock_text(std::chrono::milliseconds time);

// The same for time that has passed, where only whole seconds count.
std::string stopwatch_text(std::chrono::milliseconds time);

// "1 minute and 5 seconds".
std::string spoken_time(std::chrono::milliseconds time);

}  // namespace ludus::client
