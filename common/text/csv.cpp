#include "common/text/csv.hpp"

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

}  // namespace

void CsvWriter::add_row(const std::vector<Cell>& cells) {
  for (const Cell& cell : cells) {
    if (&cell != cells.data()) text_ += separator_;
    const auto* number = std::get_if<int64_t>(&cell);
    text_ += number ? std::to_string(*number) : quoted_cell(std::get<std::string>(cell));
  }
  text_ += "\r\n";
}

}  // namespace ludus
