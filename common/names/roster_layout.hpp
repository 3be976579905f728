#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "common/names/roster_cells.hpp"
#include "common/names/roster_table.hpp"

namespace ludus {

// A row's name in the pieces that are to be joined, each as it was written, or why there is none.
struct NamePieces {
  std::vector<std::string> pieces;
  std::string problem;
};

// Finds names by the headings of a header row.
class HeadedLayout {
 public:
  explicit HeadedLayout(const RosterRow& header);

  size_t name_columns() const { return columns_.size(); }
  NamePieces name_in(const RosterRow& row) const;
  std::vector<std::string> notes() const;

 private:
  std::string_view cell(const RosterRow& row, RosterColumn column) const;

  std::map<RosterColumn, size_t> columns_;
  std::vector<std::string> left_out_;
  size_t width_;
};

// Finds names by what the columns hold, in a list without a header row.
class GuessedLayout {
 public:
  GuessedLayout(std::span<const RosterRow> rows, bool has_prose_commas);

  NamePieces name_in(const RosterRow& row) const;
  std::vector<std::string> notes() const;

 private:
  std::vector<std::string> candidates_in(const RosterRow& row) const;

  bool has_prose_commas_;
  std::vector<bool> is_other_;  // by column
  size_t pieces_ = 1;           // 2 when first names and surnames have a column each
  bool leaves_out_ = false;
};

}  // namespace ludus
