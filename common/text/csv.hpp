#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ludus {

// Writes a table so that a spreadsheet opens it as it is meant: UTF-8 with a byte-order mark, CRLF, and every text in
// quotes. A text that a spreadsheet would take for a formula gets an apostrophe before it.
class CsvWriter {
 public:
  using Cell = std::variant<std::string, int64_t>;

  explicit CsvWriter(char separator) : separator_(separator) {}

  void add_row(const std::vector<Cell>& cells);
  const std::string& text() const { return text_; }

 private:
  char separator_;
  std::string text_ = "\xEF\xBB\xBF";
};

CsvWriter::Cell cell_or_blank(std::optional<int64_t> number);

// Quotes do not keep a spreadsheet from making a number or a date of "007" or "May 2", so such a name gets an
// apostrophe too.
CsvWriter::Cell name_cell(std::string_view name);

}  // namespace ludus
