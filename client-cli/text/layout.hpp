#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ludus::client {

// Lines, paragraphs or sentences; none holds a line break.
using Texts = std::vector<std::string>;

void append(Texts& texts, const Texts& more);

// The pieces between spaces and commas.
Texts words_of(std::string_view text);

// The lines of a text that may end with a line break.
Texts lines_of(std::string_view text);

// The text cut to the columns, with an ellipsis if any of it was lost.
std::string shorten(std::string_view text, size_t columns);

// The same for one of several names. Where the cut would leave it like another, the part that differs is kept:
// "Alexa…oulou" and "Alexa…oulos".
std::string shorten_among(std::string_view name, const Texts& names, size_t columns);

// Breaks a paragraph between words, and inside a word that is too long. One that fits keeps its spacing.
Texts wrap(std::string_view paragraph, size_t columns);

// Lines up rows of cells. `alignment` has an `l` or an `r` for each column. The cells are made printable.
Texts tabulate(const std::vector<Texts>& rows, std::string_view alignment);

}  // namespace ludus::client
