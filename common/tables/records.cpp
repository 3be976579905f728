#include "common/tables/records.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::tables {
namespace {

constexpr size_t most_lines_in_a_record = 12;

// No UTF-8 text has these bytes, so they can stand for a separator that is prose, and for no quote at all.
constexpr char hidden_separator = '\xFE';
constexpr unsigned char no_quote = 0xFF;

// The cells of one record, or nothing if its quotes are not as `options` want them, or are left open.
std::optional<std::vector<std::string>> parse_record(const std::string& record, char separator, unsigned char options,
                                                     unsigned char quote = CSV_QUOTE) {
  csv_parser parser{};
  csv_init(&parser, options);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> guard(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_set_quote(&parser, quote);
  csv_set_blk_size(&parser, record.size() + 1);
  std::vector<std::string> cells;
  const auto add_cell = [](void* text, size_t size, void* all) {
    static_cast<std::vector<std::string>*>(all)->emplace_back(std::string_view(static_cast<const char*>(text), size));
  };
  if (csv_parse(&parser, record.data(), record.size(), add_cell, nullptr, &cells) != record.size()) return std::nullopt;
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, add_cell, nullptr, &cells) != 0) return std::nullopt;
  for (std::string& cell : cells) std::ranges::replace(cell, hidden_separator, separator);
  return cells;
}

// Whether the cell that starts here has a space at its end too, before a separator that is no prose.
bool is_padded(std::string_view line, size_t start, char separator) {
  if (line[start - 1] != separator) return false;
  const size_t end = line.find(separator, start);
  return end != std::string_view::npos && line[end - 1] == ' ' && !line.substr(end + 1).starts_with(' ');
}

std::string with_prose_hidden(std::string_view line, char separator) {
  std::string text(line);
  for (size_t place = 1; place + 2 < text.size(); ++place) {
    const bool is_beside_quote = text[place - 1] == '"' || text[place + 2] == '"';
    const bool pads_cell = text[place - 1] == separator || is_padded(line, place + 1, separator);
    if (text[place] == separator && text[place + 1] == ' ' && !is_beside_quote && !pads_cell)
      text[place] = hidden_separator;
  }
  return text;
}

std::string on_one_line(std::string text) {
  std::ranges::replace_if(text, [](char c) { return c == '\t' || c == '\n'; }, ' ');
  return trim(text);
}

class RecordReader {
 public:
  RecordReader(const std::vector<Line>& lines, char separator, bool has_prose)
      : lines_(lines), separator_(separator), has_prose_(has_prose) {}

  bool has_ended() const { return next_ == lines_.size(); }

  Row next() {
    const Line& first = lines_[next_++];
    if (is_comment(first.text)) return row_of(first.number, first.text, {});
    const std::string record = prepared(first.text);
    if (auto cells = parse_record(record, separator_, 0)) return row_of(first.number, first.text, std::move(*cells));
    if (auto row = with_later_lines(first)) return std::move(*row);
    return row_of(first.number, first.text,
                  parse_record(record, separator_, 0, no_quote).value_or(std::vector<std::string>()));
  }

 private:
  std::string prepared(std::string_view text) const {
    return has_prose_ ? with_prose_hidden(text, separator_) : std::string(text);
  }

  // A cell spans lines only if it is quoted just as a spreadsheet would.
  std::optional<Row> with_later_lines(const Line& first) {
    std::string text(first.text);
    for (size_t last = next_; last < std::min(lines_.size(), next_ + most_lines_in_a_record); ++last) {
      text.append("\n").append(lines_[last].text);
      if (std::ranges::count(text, '"') % 2 != 0) continue;
      auto cells = parse_record(prepared(text), separator_, CSV_STRICT);
      if (!cells || std::ranges::count(first.text, '"') % 2 == 0) break;
      next_ = last + 1;
      return row_of(first.number, text, std::move(*cells));
    }
    return std::nullopt;
  }

  const std::vector<Line>& lines_;
  char separator_;
  bool has_prose_;
  size_t next_ = 0;
};

}  // namespace

bool is_comment(std::string_view line) {
  const bool is_error =
      is_listed(line.substr(0, line.find_first_of("\t,;| ")), "#NAME? #N/A #REF! #VALUE! #DIV/0! #NUM!");
  return line.starts_with('#') && !is_error && line.find_first_of("\t,;|") != 1;
}

Row row_of(size_t line, std::string_view text, std::vector<std::string> cells) {
  Row row{.line = line,
          .text = on_one_line(std::string(text.substr(0, text.find_last_not_of(" \t,;") + 1))),
          .cells = std::move(cells),
          .is_comment = is_comment(text)};
  if (row.is_comment) row.cells = {row.text};
  for (std::string& cell : row.cells) cell = on_one_line(std::move(cell));
  return row;
}

std::vector<Row> csv_rows(const std::vector<Line>& lines, char separator, bool has_prose) {
  std::vector<Row> rows;
  for (RecordReader reader(lines, separator, has_prose); !reader.has_ended();) rows.push_back(reader.next());
  return rows;
}

}  // namespace ludus::tables
