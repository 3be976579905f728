#include "common/names/roster_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "common/names/roster_layout.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

std::string_view roster_text(std::string_view text) {
  if (text.size() > max_roster_bytes) {
    throw std::invalid_argument(
        fmt::format("A class list can have at most {} KiB. Copy only the names.", max_roster_bytes / 1024));
  }
  return text;
}

void check_roster_length(size_t entries) {
  if (entries > max_roster_lines) {
    throw std::invalid_argument(fmt::format("A class list can have at most {} lines.", max_roster_lines));
  }
}

size_t name_headings_in(const RosterRow& row) { return HeadedLayout(row).name_columns(); }

// The header row is the one near the top that names the most columns. One heading alone says nothing of the others.
std::optional<size_t> header_row_of(std::span<const RosterRow> rows) {
  constexpr size_t most_title_rows = 10;
  std::optional<size_t> header;
  size_t most = 0;
  for (size_t place = 0; place < std::min(rows.size(), most_title_rows); ++place) {
    const size_t headings = rows[place].filled().size() > 1 ? name_headings_in(rows[place]) : 0;
    if (headings > most) header = place;
    most = std::max(most, headings);
  }
  return header;
}

// The rows above a lone heading, or the unparted rows above a table, are titles.
size_t titles_without_header(const RosterTable& table) {
  constexpr size_t most_titles = 3;
  const std::span<const RosterRow> rows = table.rows;
  const auto is_in_table = [](const RosterRow& row) { return row.filled().size() > 1; };
  for (size_t titles = 0; titles <= most_titles && titles < rows.size(); ++titles) {
    if (name_headings_in(rows[titles]) > 0) return titles;
    if (!is_in_table(rows[titles])) continue;
    const std::span<const RosterRow> below = rows.subspan(titles);
    return !table.has_prose_commas && below.size() > 2 && std::ranges::all_of(below, is_in_table) ? titles : 0;
  }
  return 0;
}

// Why a row is no pupil, or nothing.
std::string reason_to_skip(const RosterRow& row) {
  const std::vector<std::string> cells = row.filled();
  if (names_separator(row.text)) return "This line names the separator.";
  if (name_headings_in(row) > 0) return "This is a heading.";
  const bool is_rule = row.text.find_first_not_of("-=_*|+: ") == std::string::npos || row.text.starts_with("```");
  if (is_rule) return "This is a ruled line.";
  const bool is_total = fold(cells.front()).starts_with("total") && is_roster_title(row.text);
  if (is_total || (cells.size() == 1 && is_roster_title(cells.front()))) return "This is a title or a total.";
  return "";
}

// "Livia, Marcus, Julia" as a whole list. Two single words are rather one pupil's surname and first name.
bool lists_several_names(const RosterRow& row) {
  std::vector<std::string> cells = row.filled();
  for (std::string& cell : cells) cell = without_other_data(without_list_mark(cell, false));
  const auto is_whole_name = [](const std::string& cell) { return cell.find(' ') != std::string::npos; };
  return std::ranges::none_of(cells, is_other_data) && (cells.size() > 2 || std::ranges::all_of(cells, is_whole_name));
}

class RosterReader {
 public:
  RosterFile read(RosterTable table) && {
    check_roster_length(table.rows.size());
    const std::optional<size_t> header = header_row_of(table.rows);
    const size_t titles = header ? *header : titles_without_header(table);
    std::vector<RosterRow> pupils;
    for (size_t place = 0; place < table.rows.size(); ++place) {
      const RosterRow& row = table.rows[place];
      std::string reason = reason_to_skip(row);
      if (reason.empty() && place < titles) reason = "This is a title above the list.";
      if (reason.empty()) {
        pupils.push_back(row);
      } else {
        file_.lines.push_back({.line = row.line, .text = excerpt(row.text), .skipped = std::move(reason)});
      }
    }
    if (!header && pupils.size() == 1 && lists_several_names(pupils.front()))
      pupils = row_for_each_cell(pupils.front());
    if (header) {
      add_pupils(pupils, HeadedLayout(table.rows[*header]));
    } else {
      add_pupils(pupils, GuessedLayout(pupils, table.has_prose_commas));
    }
    std::ranges::stable_sort(file_.lines, {}, &RosterLine::line);
    return std::move(file_);
  }

 private:
  static std::vector<RosterRow> row_for_each_cell(const RosterRow& row) {
    std::vector<RosterRow> rows;
    for (const std::string& cell : row.filled()) rows.push_back({row.line, cell, {cell}});
    check_roster_length(rows.size());
    return rows;
  }

  void add_pupils(std::span<const RosterRow> rows, const auto& layout) {
    const auto dashed = std::ranges::count_if(rows, [](const RosterRow& row) { return row.text.starts_with('-'); });
    dash_is_bullet_ = dashed > 1 && 2 * dashed > std::ssize(rows);
    file_.notes = layout.notes();
    for (const RosterRow& row : rows) {
      const NamePieces found = layout.name_in(row);
      CheckedName checked = found.problem.empty() ? joined(found.pieces) : CheckedName{.problem = found.problem};
      if (checked.problem.empty()) checked = unless_repeated(std::move(checked.name), row.line);
      file_.lines.push_back({row.line, excerpt(row.text), std::move(checked.name), std::move(checked.problem)});
    }
  }

  CheckedName joined(std::vector<std::string> pieces) {
    std::erase(pieces, "");
    if (!pieces.empty()) pieces.front() = without_list_mark(pieces.front(), dash_is_bullet_);
    const std::string written = fmt::format("{}", fmt::join(pieces, " "));
    const std::string bare = without_other_data(written);
    if (bare.find_first_not_of("0123456789./ ") == std::string::npos)
      return {.problem = "There is no name on this line."};
    if (bare != written) note("E-mail addresses, dates and numbers beside the names were left out.");
    const std::string name = pieces.size() == 1 ? turned_round(bare) : bare;
    if (name != bare) note("Names written as \"Surname, First name\" were turned round.");
    if (name.find(to_utf8({&replacement_character, 1})) != std::string::npos) {
      return {.problem = "A letter of this name was lost when the file was saved. Type the name again."};
    }
    return check_name(name, max_pupil_name);
  }

  CheckedName unless_repeated(std::string name, size_t line) {
    const auto [first, is_new] = first_lines_.emplace(fold(name), line);
    if (is_new) return {.name = std::move(name)};
    return {.problem = fmt::format(
                "{} is on line {} already. If these are two pupils, add an initial or a middle name to one.", name,
                first->second)};
  }

  void note(std::string_view sentence) {
    if (std::ranges::find(file_.notes, sentence) == file_.notes.end()) file_.notes.emplace_back(sentence);
  }

  RosterFile file_;
  bool dash_is_bullet_ = false;
  std::map<std::string, size_t> first_lines_;  // by folded name
};

}  // namespace

RosterFile read_roster(std::string_view text) { return RosterReader().read(split_roster(roster_text(text))); }

}  // namespace ludus
