#pragma once

#include "common/names/name_cell.hpp"
#include "common/tables/columns.hpp"

namespace ludus {

// A row of a class list with its name put together, before it is known to be a pupil's.
struct NamedRow {
  const tables::Row* row = nullptr;
  NameCell cell;
  bool is_heading = false;      // its name cells are headers
  bool has_both_parts = false;  // a first name and a surname, each from its own column

  bool is_one_word() const { return cell.name.find(' ') == std::string::npos; }
};

NamedRow name_in(const tables::SettledTable& table, const tables::Row& row);

// Takes the mark off "Ada Byron 17", but leaves "Ada Byron 2" if the list has another Ada Byron.
void drop_needless_numbers(std::span<NamedRow> rows);

// What the rows of a class list have in common, so that one which differs can be put to the teacher.
class Neighbours {
 public:
  Neighbours(const tables::SettledTable& table, std::span<const NamedRow> rows);

  // A sentence if the row does not look like the others, or else nothing.
  std::string doubt_about(const NamedRow& named) const;

  // Whether the row has an e-mail address, a login or a date of birth where nearly all rows have one.
  bool is_identified(const tables::Row& row) const;

 private:
  std::string doubt_about_cells(const NamedRow& named) const;
  bool may_be_unknown_header(const tables::Row& row) const;
  std::string doubt_about_words(const NamedRow& named) const;

  const tables::SettledTable& table_;
  std::vector<size_t> identifying_columns_;
  bool have_whole_names_ = false;
  bool nearly_all_have_whole_names_ = false;
  bool have_both_parts_ = false;
  bool have_more_cells_ = false;  // than the header has
  bool have_words_in_capitals_ = false;
  bool have_adults_titles_ = false;
  bool are_turned_ = false;
  bool are_called_pupils_ = false;
};

}  // namespace ludus
