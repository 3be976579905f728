#include "common/text/csv.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

// Folding finds the full-width signs too, which some spreadsheets take.
bool starts_like_formula(std::string_view text) { return fold(trim(text)).find_first_of("=+-@") == 0; }

// A spreadsheet that expects the other separator splits inside the quotes, so what follows one is a start too.
std::string quoted_cell(std::string_view text) {
  const std::string safe = printable(text);
  std::string cell = "\"";
  bool is_at_start = true;
  for (size_t place = 0; place < safe.size(); ++place) {
    const char byte = safe[place];
    if (is_at_start && starts_like_formula(std::string_view(safe).substr(place))) cell += '\'';
    cell.append(byte == '"' ? 2 : 1, byte);
    is_at_start = byte == ',' || byte == ';' || (is_at_start && byte == '"');
  }
  return cell + '"';
}

bool is_month(std::string_view word) {
  constexpr size_t shortest = 3;
  const auto months =
      split("january february march april may june july august september october november december", ' ');
  return word.size() >= shortest &&
         std::ranges::any_of(months, [word](std::string_view month) { return month.starts_with(word); });
}

// A number, a date or a time has no words but a month, or the letters of "1e5", "2 pm" and "2027-01-08T16:00".
bool reads_as_a_value(std::string_view text) {
  const std::string folded = fold(trim(text));
  if (!has_digit(folded)) return is_listed(folded, "true false");
  std::u32string letters = to_code_points(folded);
  const bool starts_with_a_word = is_letter(letters.front());
  std::ranges::replace_if(letters, [](char32_t character) { return !is_letter(character); }, U' ');
  const std::string words = to_utf8(letters);
  return std::ranges::all_of(split(words, ' '), [starts_with_a_word](std::string_view word) {
    return word.empty() || is_month(word) || (!starts_with_a_word && is_listed(word, "e am pm t"));
  });
}

}  // namespace

CsvWriter::Cell cell_or_blank(std::optional<int64_t> number) {
  return number ? CsvWriter::Cell(*number) : CsvWriter::Cell();
}

CsvWriter::Cell name_cell(std::string_view name) { return (reads_as_a_value(name) ? "'" : "") + std::string(name); }

void CsvWriter::add_row(const std::vector<Cell>& cells) {
  for (const Cell& cell : cells) {
    if (&cell != cells.data()) text_ += separator_;
    const auto* number = std::get_if<int64_t>(&cell);
    text_ += number ? std::to_string(*number) : quoted_cell(std::get<std::string>(cell));
  }
  text_ += "\r\n";
}

}  // namespace ludus
