#include "client-cli/games/bog/scores.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/bog/state.hpp"
#include "client-cli/games/game.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::bog {
namespace {

// A board can hold thousands of words, so whole per cents would show a few words as none.
std::string percentage(double share) { return fmt::format("{:.1f}%", 100 * share); }

std::string percentage(int64_t part, int64_t whole) {
  return percentage(whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole));
}

std::string remark_on(const Result& result) {
  if (result.outcome == "finished") return "";
  return result.outcome == "gave_up" ? "gave up" : "was stopped";
}

struct Totals {
  size_t seat = 0;
  int64_t rounds = 0;
  int64_t words = 0;
  int64_t points = 0;
  int64_t board_words = 0;
  int64_t board_points = 0;

  std::string average() const {
    return fmt::format("{:.1f}", static_cast<double>(points) / static_cast<double>(rounds));
  }
};
BOOST_DESCRIBE_STRUCT(Totals, (), (rounds, words, points, board_words, board_points))

// Those with the most points first.
std::vector<Totals> read_totals(const Room& room) {
  std::vector<Totals> all;
  for (const size_t seat : room.listed_seats()) {
    const Json& totals = room.seats[seat].totals;
    if (totals.is_null()) continue;
    read_into(totals, all.emplace_back(Totals{.seat = seat}));
  }
  std::ranges::sort(all, {}, [](const Totals& totals) { return std::pair(-totals.points, totals.seat); });
  return all;
}

std::string totals_sentence(const Room& room, const Totals& totals) {
  return fmt::format("In {}, {} found {} of {} ({}) and scored {} of {} ({}), which is {} a round.",
                     count_of(totals.rounds, "round"), room.seats[totals.seat].name, totals.words,
                     count_of(totals.board_words, "word"), percentage(totals.words, totals.board_words), totals.points,
                     count_of(totals.board_points, "point"), percentage(totals.points, totals.board_points),
                     totals.average());
}

}  // namespace

std::string describe_result(const Room& room, const Result& result) {
  const Progress progress = read_progress(room, result.seat);
  const std::string remark = remark_on(result);
  return fmt::format("{} {} with {}{}", remark.empty() ? "scored" : remark + " at", count_of(result.score, "point"),
                     count_of(progress.count, "word"),
                     progress.share ? fmt::format(", {} of the board", percentage(*progress.share)) : "");
}

Texts standings_table(const Room& room, int width) {
  const int name_width = std::max(8, width - 40);
  std::vector<Texts> rows{{"", "Name", "Points", "Words", "Share", ""}};
  for (const Result& result : room.results) {
    const Progress progress = read_progress(room, result.seat);
    rows.push_back({place_text(room, result), room.short_name(result.seat, name_width), std::to_string(result.score),
                    std::to_string(progress.count), percentage(progress.share.value_or(0)), remark_on(result)});
  }
  return tabulate(rows, "rlrrrl");
}

Texts statistics_page(const Room& room) {
  constexpr size_t name_width = 20;
  Texts page{room.lesson ? "# This round" : "# All rounds in this room"};
  std::vector<Texts> rows{{"Name", "Rounds", "Words", "of all", "Points", "of all", "A round"}};
  for (const Totals& totals : read_totals(room)) {
    if (room.you == totals.seat) page.push_back(totals_sentence(room, totals));
    rows.push_back({room.short_name(totals.seat, name_width), std::to_string(totals.rounds),
                    std::to_string(totals.words), percentage(totals.words, totals.board_words),
                    std::to_string(totals.points), percentage(totals.points, totals.board_points), totals.average()});
  }
  Texts table = tabulate(rows, "lrrrrrr");
  table.front().insert(0, "# ");
  page.emplace_back();
  append(page, table);
  return page;
}

Texts statistics_sentences(const Room& room) {
  Texts sentences;
  for (const Totals& totals : read_totals(room)) sentences.push_back(totals_sentence(room, totals));
  if (sentences.empty()) sentences.emplace_back("No round is over yet.");
  return sentences;
}

}  // namespace ludus::client::bog
