#pragma once

#include "common/tables/columns.hpp"

namespace ludus {

// A target list's table, with a role for each column. Throws as read_target_list does.
tables::SettledTable settle_target_list(std::string_view text, std::span<const tables::Role> chosen, size_t max_rows);

// The chapter that the row starts, if it is a heading. "Week 1: cat, dog" is none, since it has words of its own.
std::optional<std::string> target_chapter_headed(const tables::Row& row);

// The chapter of a column whose header is one, such as "Week 2".
std::optional<std::string> chapter_above(std::string_view header);

}  // namespace ludus
