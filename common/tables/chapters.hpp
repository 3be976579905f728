#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/tables/table.hpp"

namespace ludus::tables {

inline constexpr size_t longest_chapter_name = 40;

// The name of the chapter that a cell gives. "Stage 3", "ch3", "III" and "03" are all "3"; "Animals" stays as it is.
std::string chapter_named(std::string_view cell);

// Whether the cell is a chapter's number, with or without a word for "chapter".
bool is_numbered_chapter(std::string_view cell);

// The chapter that starts at this row, if it is a heading such as "Lektion 4", "## Week 2: Food" or "## Animals".
std::optional<std::string> chapter_headed(const Row& row);

// This does so for each of the rows. A heading in any language is also found if others differ from it only in their
// number, or are a number alone as it is.
std::vector<std::optional<std::string>> chapters_headed(std::span<const Row> rows);

// Whether a header, as plain_header gives it, is that of a column of chapters.
bool is_chapter_header(const std::string& header);

// Whether a column without a header holds chapters, rather than a count, a rank or a declension.
bool holds_chapters(std::span<const Row> rows, size_t column);

// The different names that are not empty, in course order: by their numbers if they have them, or else as they came.
std::vector<std::string> in_course_order(std::span<const std::string> names);

}  // namespace ludus::tables
