#pragma once

#include "common/latin/syllabus.hpp"
#include "server/games/option_table.hpp"

namespace ludus::games {

// The options that say which Latin a game is played with.
struct LatinOptions {
  std::string vocabulary;  // empty for the built-in one
  std::vector<std::string> chapters;
  std::optional<latin::Syllabus> syllabus;
  latin::CaseOrder case_order = latin::CaseOrder::american;
};

// Their rows, but for that of the chapters, which is `chapters_option`.
Option<LatinOptions> vocabulary_option();
Option<LatinOptions> syllabus_option();
Option<LatinOptions> case_order_option();

// It reads, writes and describes the grammar of a syllabus.
const OptionTable<latin::Syllabus>& syllabus_table();

// The tags of an enumeration of grammar, under their full names.
template <class Enum>
option::Choices choices_of(std::span<const std::string_view> tags) {
  return {tags, [](size_t place) { return latin::name_of(static_cast<Enum>(place)); }};
}

std::string_view label_of_conjugation(size_t place);  // in `conjugation_names`

}  // namespace ludus::games
