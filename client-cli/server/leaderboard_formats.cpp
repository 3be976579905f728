#include "client-cli/server/leaderboard_formats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

constexpr const char* no_scores = "No scores yet.";

std::string date_of(const TopEntry& entry) { return entry.at.substr(0, entry.at.find('T')); }

bool starts_formula(std::string_view text) {
  // Folding makes the full-width forms of these signs plain, as some spreadsheets do.
  return trim(fold(text)).find_first_of("=+-@") == 0;
}

// Where a spreadsheet splits at semicolons, it ignores our quotes, and what follows one starts a cell too.
std::string without_formulas(std::string_view text) {
  Texts cells;
  for (const std::string_view cell : split(text, ';')) {
    const size_t start = std::min(cell.find_first_not_of('"'), cell.size());
    cells.push_back(fmt::format("{}{}", starts_formula(cell.substr(start)) ? "'" : "", cell));
  }
  return fmt::format("{}", fmt::join(cells, ";"));
}

std::string csv_field(std::string_view text) {
  std::string field = without_formulas(printable(text));
  if (field.find_first_of(",\"") == std::string::npos) return field;
  return fmt::format("\"{}\"", fmt::join(split(field, '"'), "\"\""));
}

}  // namespace

Texts as_table(const Leaderboard& board, bool with_ids) {
  if (board.entries.empty()) return {no_scores};
  std::vector<Texts> rows{{"Rank", "Name", capitalise(board.unit), "Time", "Date", with_ids ? "Id" : ""}};
  for (const TopEntry& entry : board.entries) {
    rows.push_back({std::to_string(entry.rank), entry.name, std::to_string(entry.score), stopwatch_text(entry.play_ms),
                    date_of(entry), with_ids ? std::to_string(entry.id) : ""});
  }
  return tabulate(rows, "rlrrlr");
}

Texts as_sentences(const Leaderboard& board, const Descriptions& games) {
  Texts sentences{fmt::format("Top ten for {}.", board.heading)};
  const auto game = std::ranges::find(games, board.unit, &Description::score_unit);
  const Description counter = game != games.end() ? *game : Description();
  for (const TopEntry& entry : board.entries) {
    sentences.push_back(fmt::format(
        "Number {} is {}, with {} in {}, on {}.", entry.rank, entry.name, counter.count_in(board.unit, entry.score),
        spoken_time(std::chrono::floor<std::chrono::seconds>(entry.play_ms)), date_of(entry)));
  }
  if (board.entries.empty()) sentences.emplace_back(no_scores);
  return sentences;
}

std::string as_csv(const std::vector<Leaderboard>& boards) {
  std::string csv = "board,rank,name,score,play_ms,at\r\n";
  for (const Leaderboard& board : boards) {
    for (const TopEntry& entry : board.entries) {
      csv += fmt::format("{},{},{},{},{},{}\r\n", csv_field(board.id), entry.rank, csv_field(entry.name), entry.score,
                         entry.play_ms.count(), csv_field(entry.at));
    }
  }
  return csv;
}

}  // namespace ludus::client
