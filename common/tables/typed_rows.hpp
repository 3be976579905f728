#pragma once

#include <array>

#include "common/tables/records.hpp"

namespace ludus::tables {

// The signs by which people part columns in a list that they type, the most telling first.
inline constexpr auto typed_separators =
    std::to_array<std::string_view>({" : ", " = ", " → ", " – ", " — ", " - ", ": ", "=", ":", "  "});

// Lines split at the separator, outside brackets. No row gets more cells than most have, since a meaning may hold the
// same sign.
std::vector<Row> typed_rows(const std::vector<Line>& lines, std::string_view separator);

// Splits the rows of one cell at any other such sign, as a list that is typed by hand changes between them.
void split_the_rest(std::vector<Row>& rows);

// The number of cells, above one, that most rows have; 0 if none has more than one.
size_t usual_width(const std::vector<Row>& rows);

}  // namespace ludus::tables
