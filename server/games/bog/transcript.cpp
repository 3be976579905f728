#include "server/games/bog/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"

namespace ludus::games::bog {
namespace {

// Indented lines that fit a printed page.
std::string paragraph_of(const std::vector<std::string>& words) {
  constexpr size_t width = 78;
  std::string text;
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty() && line.size() + 2 + word.size() > width) text += std::exchange(line, "") + '\n';
    line += "  " + ascii_upper(word);
  }
  return line.empty() ? text : text + line + '\n';
}

std::string heading_of(const Terms& terms, size_t side) {
  std::string text = fmt::format("Bog, {0} by {0}, ", side);
  text += terms.seconds == 0 ? "untimed" : count_of(terms.seconds, "second");
  text += fmt::format(", words of {} letters or more\n", terms.min_length);
  if (terms.reuse == Reuse::apart) text += "A cube may be used again, but not twice in a row.\n";
  if (terms.reuse == Reuse::any) text += "A cube may be used again, also twice in a row.\n";
  if (terms.bare_q) text += "Qu may stand for Q.\n";
  if (terms.cancel_shared) text += "Words in brackets were shared, and scored nothing.\n";
  return text;
}

std::string picture_of(const Grid& grid) {
  std::string text;
  for (size_t cell = 0; cell < grid.size(); ++cell) {
    const std::string face = grid.face(cell) == "qu" ? "Qu" : ascii_upper(grid.face(cell));
    if (cell % grid.side() == 0) text += "  ";
    text += (cell + 1) % grid.side() == 0 ? face + '\n' : fmt::format("{:3}", face);
  }
  return text;
}

const char* remark_on(Outcome outcome) {
  if (outcome == Outcome::finished) return "";
  return outcome == Outcome::gave_up ? " (gave up)" : " (was stopped)";
}

}  // namespace

std::string transcript_of(const Terms& terms, std::vector<Account> accounts, std::span<const ListedWord> solution) {
  int64_t points = 0;
  std::vector<std::string> common;
  std::vector<std::string> rare;
  for (const ListedWord& entry : solution) {
    points += entry.points;
    if (entry.found_by.empty()) (entry.common ? common : rare).emplace_back(entry.word);
  }
  const Grid grid(terms.board);
  std::string text = fmt::format("{}\n{}\nThe board holds {}, worth {}.\n", heading_of(terms, grid.side()),
                                 picture_of(grid), count_of(std::ssize(solution), "word"), count_of(points, "point"));

  std::ranges::stable_sort(accounts, {}, [](const Account& one) {
    return std::pair(one.result.outcome == Outcome::gave_up, -one.result.score);
  });
  for (const auto& [name, result, share, words] : accounts) {
    text += fmt::format("\n{}{}: {} for {}, {:.0f}% of the board\n{}", name, remark_on(result.outcome),
                        count_of(result.score, "point"), count_of(std::ssize(words), "word"), 100 * share,
                        paragraph_of(words));
  }
  if (!common.empty()) text += "\nCommon words that were missed\n" + paragraph_of(common);
  if (!rare.empty()) text += "\nRarer words that were missed\n" + paragraph_of(rare);
  return text;
}

}  // namespace ludus::games::bog
