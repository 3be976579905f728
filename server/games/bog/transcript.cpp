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

// A Latin word has lines of its own, for its senses.
std::string section_headed(const char* heading, std::span<const ListedWord* const> entries) {
  if (entries.empty()) return "";
  std::string text = fmt::format("\n{}\n", heading);
  std::vector<std::string> bare;
  for (const ListedWord* entry : entries) {
    if (!entry->senses) {
      bare.emplace_back(entry->word);
      continue;
    }
    std::string word = ascii_upper(entry->word);
    for (const Sense& sense : *entry->senses) {
      text += fmt::format("  {:<12} {}\n", std::exchange(word, ""), text_of({sense.entry, sense.meaning}));
      if (!sense.reading.empty()) text += fmt::format("  {:<12}   {}\n", "", sense.reading);
    }
  }
  return text + paragraph_of(bare);
}

std::string heading_of(const Terms& terms, Language language, size_t side) {
  std::string text = fmt::format("{0}Bog, {1} by {1}, ", language == Language::latin ? "Latin " : "", side);
  text += terms.seconds == 0 ? "untimed" : count_of(terms.seconds, "second");
  text += fmt::format(", words of {} letters or more\n", terms.min_length);
  if (terms.reuse == Reuse::apart) text += "A cube may be used again, but not twice in a row.\n";
  if (terms.reuse == Reuse::any) text += "A cube may be used again, also twice in a row.\n";
  if (language == Language::latin) text += "U is also V, and I is also J.\n";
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

std::string transcript_of(const Terms& terms, Language language, std::vector<Account> accounts,
                          std::span<const ListedWord> solution) {
  int64_t points = 0;
  std::vector<const ListedWord*> found;
  std::vector<const ListedWord*> common;
  std::vector<const ListedWord*> rare;
  for (const ListedWord& entry : solution) {
    points += entry.points;
    if (entry.found_by.empty()) (entry.common ? common : rare).push_back(&entry);
    if (!entry.found_by.empty() && entry.senses) found.push_back(&entry);
  }
  const Grid grid(terms.board);
  std::string text = fmt::format("{}\n{}\nThe board holds {}, worth {}.\n", heading_of(terms, language, grid.side()),
                                 picture_of(grid), count_of(std::ssize(solution), "word"), count_of(points, "point"));

  std::ranges::stable_sort(accounts, {}, [](const Account& one) {
    return std::pair(one.result.outcome == Outcome::gave_up, -one.result.score);
  });
  for (const auto& [name, result, share, words] : accounts) {
    text += fmt::format("\n{}{}: {} for {}, {:.0f}% of the board\n{}", name, remark_on(result.outcome),
                        count_of(result.score, "point"), count_of(std::ssize(words), "word"), 100 * share,
                        paragraph_of(words));
  }
  return text + section_headed("Words that were found", found) +
         section_headed("Common words that were missed", common) + section_headed("Rarer words that were missed", rare);
}

}  // namespace ludus::games::bog
