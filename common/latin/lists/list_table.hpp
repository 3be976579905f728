#pragma once

#include "common/latin/entry.hpp"
#include "common/tables/columns.hpp"

namespace ludus::latin {

// What one row of a vocabulary says, by the roles of its cells.
struct RowReading {
  std::vector<ReadEntry> entries;  // at least one, each with its meaning
  std::string doubt;               // why the row is unlike its neighbours; its entries are then only the best guess
};

// A vocabulary's table once its columns are settled. Latin is read from the Latin columns alone.
class ListTable {
 public:
  // Throws std::invalid_argument with a sentence.
  ListTable(std::string_view text, std::span<const tables::Role> chosen);

  const tables::SettledTable& table() const { return table_; }

  RowReading read(const tables::Row& row, bool has_lengths) const;

  // Whether the row has one cell where most have several.
  bool stands_alone(const tables::Row& row) const { return is_parted_ && row.filled_cells() == 1; }

 private:
  std::string joined(const tables::Row& row, tables::Role role, std::string_view separator) const;
  std::vector<ReadEntry> by_roles(const tables::Row& row, bool has_lengths) const;
  bool is_wider(const tables::Row& row) const;
  std::vector<ReadEntry> unparted(const tables::Row& row, bool has_lengths) const;
  RowReading with_doubts(const tables::Row& row, std::vector<ReadEntry> entries, bool has_lengths) const;

  tables::SettledTable table_;
  size_t entry_column_ = 0;
  size_t usual_cells_ = 1;  // the most that a row has, short of a few
  bool is_parted_ = false;
  bool has_meaning_column_ = false;
  bool are_meanings_usual_ = false;
  bool are_chapters_numbered_ = false;
  bool have_meanings_genders_ = false;
};

}  // namespace ludus::latin
