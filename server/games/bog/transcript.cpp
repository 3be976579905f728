#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "server/games/bog/round.hpp"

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

std::string heading_of(const Options& options) {
  std::string text = fmt::format("Bog, {0} by {0}, ", options.size);
  text += options.seconds == 0 ? "untimed" : count_of(options.seconds, "second");
  text += fmt::format(", words of {} letters or more\n", options.min_length);
  if (options.rules.reuse == Reuse::apart) text += "A cube may be used again, but not twice in a row.\n";
  if (options.rules.reuse == Reuse::any) text += "A cube may be used again, also twice in a row.\n";
  if (options.rules.bare_q) text += "Qu may stand for Q.\n";
  if (options.cancel_shared) text += "Words in brackets were shared, and scored nothing.\n";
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

std::string Round::transcript_for(std::span<const std::string> names, std::optional<Seat> reader) const {
  const Worth board = worth_for(reader);
  std::string text =
      fmt::format("{}\n{}\nThe board holds {}, worth {}.\n", heading_of(dealt_->options), picture_of(dealt_->grid),
                  count_of(board.words, "word"), count_of(board.points, "point"));

  std::vector<std::tuple<bool, int64_t, Seat>> order;
  order.reserve(searchers_.size());
  for (Seat seat = 0; seat < searchers_.size(); ++seat) {
    if (names[seat].empty()) continue;
    order.emplace_back(searchers_[seat].outcome == Outcome::gave_up, -score_of(searchers_[seat]), seat);
  }
  std::ranges::sort(order);
  for (const auto& [gave_up, lost, seat] : order) {
    const Searcher& searcher = searchers_[seat];
    std::vector<std::string> words;
    words.reserve(searcher.finds.size());
    for (const Find& find : searcher.finds) {
      const std::string word = seat != reader && find.is_private() ? std::string(find.word.size(), '*') : find.word;
      words.push_back(points_of(find) > 0 ? word : '[' + word + ']');
    }
    text += fmt::format("\n{}{}: {} for {}, {:.0f}% of the board\n{}", names[seat], remark_on(*searcher.outcome),
                        count_of(-lost, "point"), count_of(std::ssize(words), "word"), 100 * share_of(seat),
                        paragraph_of(words));
  }

  std::vector<std::string> common;
  std::vector<std::string> rare;
  for (const ListedWord& entry : final_list(reader)) {
    if (entry.found_by.empty()) (entry.is_common ? common : rare).emplace_back(entry.word);
  }
  if (!common.empty()) text += "\nCommon words that were missed\n" + paragraph_of(common);
  if (!rare.empty()) text += "\nRarer words that were missed\n" + paragraph_of(rare);
  return text;
}

}  // namespace ludus::games::bog
