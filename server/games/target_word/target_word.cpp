#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "server/games/game_type.hpp"
#include "server/games/target_word/deal.hpp"
#include "server/games/target_word/hunt.hpp"
#include "server/games/target_word/latin_targets.hpp"

namespace ludus::games::target_word {
namespace {

constexpr size_t lengths = longest_target - shortest_target + 1;

// The English ones, and then the Latin ones.
std::vector<Board> board_for_each_length() {
  std::vector<Board> boards;
  for (const auto& [id, title] : {std::pair("", ""), std::pair("latin-", "Latin ")}) {
    for (size_t length = shortest_target; length <= longest_target; ++length) {
      boards.push_back({.id = fmt::format("target-word-{}{}", id, length),
                        .title = fmt::format("{}Target Word, {} letters", title, length),
                        .unit = "probes",
                        .low_wins = true});
    }
  }
  return boards;
}

std::string source_of_targets(const Options& chosen) {
  if (chosen.target_list) return fmt::format("It is from the list \"{}\".", *chosen.target_list);
  if (!chosen.is_latin()) return "It is a common one, and may be a plural or a form of a verb.";
  return fmt::format("It is the first form of a dictionary entry{}, such as PUELLA or AMO, and never a name.",
                     chosen.words.syllabus ? " that your class has met" : "");
}

RulesSection latin_rules(const Options& chosen) {
  RulesSection section{"Latin",
                       {"Any form of a word that the game knows is a probe, such as PUELLAM or AMAT. Macrons do not "
                        "count. U and V are one letter, and so are I and J. When you find your target or give up, you "
                        "see its entry and meaning."}};
  if (chosen.words.syllabus) {
    section.paragraphs.emplace_back(
        "If your class knows few words of this length, any letters make a probe, and two players may hunt the same "
        "word.");
  }
  return section;
}

std::vector<std::string> latin_adjustments(const Options& chosen, const LatinTargets& targets) {
  std::vector<std::string> sentences;
  const size_t count = targets.count(chosen.length);
  if (!chosen.targets) {
    if (!chosen.is_length_named && chosen.length != shortest_target) {
      sentences.push_back(
          fmt::format("The targets have {} letters, as there are too few shorter words.", chosen.length));
    }
    if (!targets.are_dictionary_forms()) {
      sentences.emplace_back("No dictionary form fits, so the targets are other forms of the words.");
    }
    if (count == 1) {
      sentences.push_back(fmt::format("There is only one target of {} letters, so everybody hunts it.", chosen.length));
    } else if (count < pupils_in_a_class) {
      sentences.push_back(fmt::format("There are only {} targets of {} letters, so players {}may hunt the same one.",
                                      count, chosen.length, count < max_hunters ? "" : "at different tables "));
    }
  }
  if (chosen.strict && targets.has_too_few_probes(chosen.length)) {
    sentences.push_back(
        fmt::format("The class knows few words of {} letters, so any letters make a probe.", chosen.length));
  }
  return sentences;
}

class TargetWord final : public GameTypeWith<Options, Hunt> {
 public:
  TargetWord()
      : GameTypeWith({.id = "target-word",
                      .title = "Target Word",
                      .subject = "English or Latin",
                      .summary = "Find a secret word, when all that you are told is even or odd.",
                      .max_seats = max_hunters,
                      .boards = board_for_each_length(),
                      .progress_unit = "targets",
                      .usual_progress = {.share = 0.6},
                      .is_in_turns = true,
                      .has_computer_players = true,
                      .cost_of_giving_up =
                          "If the game is ranked, you will be unranked at this length until you next find a word."}) {}

  std::vector<std::string> adjustments(const games::Options& options, const Library& library) const override {
    const auto& chosen = options.as<Options>();
    if (!chosen.is_latin()) return {};
    return latin_adjustments(chosen, LatinTargets(chosen.words, library));
  }

  std::function<Event()> preparation(const games::Options& options, const Library& library) const override {
    if (!options.as<Options>().is_latin()) return nullptr;
    return [options, library] { return prepare_latin(options.as<Options>(), library); };
  }

  Deal deal(const games::Options& options, size_t seats, const Library& library, const UsedWords& used,
            const Event& prepared) const override {
    return deal_targets(options.as<Options>(), seats, library, used, prepared);
  }

 protected:
  void check(Options& chosen, const Library& library) const override { chosen.check(library); }

  size_t place_of_board(const Options& chosen) const override {
    return (chosen.is_latin() ? lengths : 0) + chosen.length - shortest_target;
  }

  std::optional<Options> with_defaults(const Options& chosen, size_t seats) const override {
    if (chosen.turn_seconds) return std::nullopt;
    Options filled = chosen;
    filled.turn_seconds = chosen.turn_seconds_for(seats);
    return filled;
  }

  RulesText rules_text(const Options& chosen) const override {
    const int64_t seconds = chosen.turn_seconds.value_or(0);
    const std::string limit =
        seconds == 0 ? "" : fmt::format(" A turn passes after {}, at no cost in probes.", duration_text(seconds));
    RulesText rules{
        {.paragraphs = {fmt::format("Find your secret {}word of {} letters, the target, in as few tries as you can.",
                                    chosen.is_latin() ? "Latin " : "", chosen.length),
                        fmt::format("On your turn, play a probe: {} of the same length. Count the positions where it "
                                    "has the same letter as your target. You are told only whether that count is even "
                                    "or odd. No match at all is even, and a right letter in the wrong position counts "
                                    "for nothing. Play the target itself to finish.",
                                    chosen.strict ? "a real word" : "any letters, word or not,")}},
        {"Targets and turns",
         {fmt::format("Each player hunts a different word. {} A probe that is refused costs nothing.{}",
                      source_of_targets(chosen), limit),
          "If you give up a ranked game, or end it as its host, you are unranked at that length until you find a "
          "word."}}};
    if (chosen.is_latin()) rules.insert(rules.begin() + 1, latin_rules(chosen));
    return rules;
  }
};

}  // namespace

const GameType& game_type() {
  static const TargetWord type;
  return type;
}

}  // namespace ludus::games::target_word
