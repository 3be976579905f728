#include <fmt/format.h>

#include "server/games/game_type.hpp"
#include "server/games/target_word/deal.hpp"
#include "server/games/target_word/hunt.hpp"

namespace ludus::games::target_word {
namespace {

std::vector<Board> board_for_each_length() {
  std::vector<Board> boards;
  for (size_t length = shortest_target; length <= longest_target; ++length) {
    boards.push_back({.id = fmt::format("target-word-{}", length),
                      .title = fmt::format("Target Word, {} letters", length),
                      .unit = "probes",
                      .low_wins = true});
  }
  return boards;
}

class TargetWord final : public GameTypeWith<Options, Hunt> {
 public:
  TargetWord()
      : GameTypeWith({.id = "target-word",
                      .title = "Target Word",
                      .subject = "English",
                      .summary = "Find a secret word, when all that you are told is even or odd.",
                      .max_seats = max_hunters,
                      .boards = board_for_each_length(),
                      .progress_unit = "targets",
                      .is_in_turns = true,
                      .has_computer_players = true,
                      .cost_of_giving_up =
                          "If the game is ranked, you will be unranked at this length until you next find a word."}) {}

  Deal deal(const games::Options& options, size_t seats, const Library& library, const UsedWords& used,
            const Event& /*prepared*/) const override {
    return deal_targets(options.as<Options>(), seats, library, used);
  }

 protected:
  void check(Options& chosen, const Library& library) const override {
    chosen.check_targets(library);
    chosen.chapters = chosen.chapters_in(library).names;
  }

  size_t place_of_board(const Options& chosen) const override { return chosen.length - shortest_target; }

  std::optional<Options> with_defaults(const Options& chosen, size_t seats) const override {
    if (chosen.turn_seconds) return std::nullopt;
    Options filled = chosen;
    filled.turn_seconds = chosen.turn_seconds_for(seats);
    return filled;
  }

  RulesText rules_text(const Options& chosen) const override {
    const std::string source = chosen.target_list ? fmt::format("It is from the list \"{}\".", *chosen.target_list)
                                                  : "It is a common one, and may be a plural or a form of a verb.";
    const int64_t seconds = chosen.turn_seconds.value_or(0);
    const std::string limit =
        seconds == 0 ? "" : fmt::format(" A turn passes after {}, at no cost in probes.", duration_text(seconds));
    return {
        {.paragraphs = {fmt::format("Find your secret word of {} letters, the target, in as few tries as you can.",
                                    chosen.length),
                        fmt::format("On your turn, play a probe: {} of the same length. Count the positions where it "
                                    "has the same letter as your target. You are told only whether that count is even "
                                    "or odd. No match at all is even, and a right letter in the wrong position counts "
                                    "for nothing. Play the target itself to finish.",
                                    chosen.strict ? "a real word" : "any letters, word or not,")}},
        {"Targets and turns",
         {fmt::format("Each player hunts a different word. {} A probe that is refused costs nothing.{}", source, limit),
          "If you give up a ranked game, or end it as its host, you are unranked at that length until you find a "
          "word."}}};
  }
};

}  // namespace

const GameType& game_type() {
  static const TargetWord type;
  return type;
}

}  // namespace ludus::games::target_word
