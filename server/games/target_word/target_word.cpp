#include "server/games/target_word/target_word.hpp"

#include <fmt/format.h>

#include "server/games/target_word/computer.hpp"
#include "server/games/target_word/deal.hpp"
#include "server/games/target_word/hunt.hpp"

namespace ludus::games::target_word {
namespace {

class TargetWord final : public GameType {
 public:
  TargetWord() {
    for (size_t length = shortest_target; length <= longest_target; ++length) {
      info_.boards.push_back({.id = fmt::format("target-word-{}", length),
                              .title = fmt::format("Target Word, {} letters", length),
                              .unit = "probes",
                              .low_wins = true});
    }
  }

  const GameInfo& info() const override { return info_; }

  Json check_options(const Json& options, const Library& library) const override {
    Options chosen = Options::read(options);
    chosen.check_targets(library);
    chosen.chapters = chosen.chapters_in(library).names;
    return chosen.to_json();
  }

  Json with_defaults(const Json& options, size_t seats) const override {
    Options chosen = Options::read(options);
    chosen.turn_seconds = chosen.turn_seconds_for(seats);
    return chosen.to_json();
  }

  const Board& board(const Json& options) const override {
    return info_.boards[Options::read(options).length - shortest_target];
  }

  std::optional<std::string> why_unranked(const Json& options) const override {
    const Options chosen = Options::read(options);
    if (chosen.targets) return "The host chose the targets.";
    if (chosen.seed) return "The targets come from a seed.";
    if (chosen.target_list) return "The targets come from a list of the teacher's.";
    if (!chosen.strict) return "Any letters count as a probe.";
    return std::nullopt;
  }

  Deal deal(const Json& options, size_t seats, const Library& library, const UsedWords& used,
            Json /*prepared*/) const override {
    return deal_targets(Options::read(options), seats, library, used);
  }

  std::unique_ptr<Game> start(const Event& deal) const override { return std::make_unique<Hunt>(deal); }

  Json computer_action(const Json& state, Seat seat, Strength strength, const Library& library,
                       Random& random) const override {
    return choose_action(state, seat, strength, library, random);
  }

 private:
  GameInfo info_{.id = "target-word",
                 .title = "Target Word",
                 .max_seats = max_hunters,
                 .progress_unit = "targets",
                 // A table of one may get company.
                 .lesson_defaults = {{"turn_seconds", 60}},
                 .deal_options = {"seed", "targets"},
                 .has_computer_players = true,
                 .giving_up_suspends_ranking = true};
};

}  // namespace

const GameType& game_type() {
  static const TargetWord type;
  return type;
}

}  // namespace ludus::games::target_word
