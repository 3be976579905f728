#pragma once

#include "common/tables/columns.hpp"

namespace ludus::latin {

// How the columns of a vocabulary get their roles.
const tables::TableKind& vocabulary_table();

// Whether the genders that `gender_in` finds in the rows are those of the built-in nouns in the entry's column. They
// may instead be those of German meanings, or "n" for "noun". Nothing if too few nouns are known.
std::optional<bool> are_latin_genders(std::span<const tables::Row> rows, size_t entry_column,
                                      const std::function<std::string(const tables::Row&)>& gender_in);

}  // namespace ludus::latin
