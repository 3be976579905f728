#include <fmt/format.h>

#include "common/words/cubes.hpp"
#include "server/games/bog/deal.hpp"
#include "server/games/bog/known_forms.hpp"
#include "server/games/game_type.hpp"

namespace ludus::games::bog {
namespace {

const char* rule_for(Reuse reuse) {
  if (reuse == Reuse::none) return "No cube may be used twice.";
  return reuse == Reuse::apart ? "A cube may be used again, but not twice in a row."
                               : "A cube may be used again, even twice in a row.";
}

// With more known forms than this, a rolled board often holds enough of them.
constexpr size_t few_known_forms = 1000;

RulesSection latin_rules(const LatinOptions& latin) {
  RulesSection section{
      "In Latin",
      {"Any form of a word counts, and so do names. Macrons do not matter. U and V are one letter, "
       "and so are I and J. The game knows the words of its vocabulary, so it may lack one of yours."}};
  if (latin.syllabus) {
    section.paragraphs.emplace_back(
        "The board holds forms that your class has met, and the list at the end shows those. Other Latin scores too.");
  }
  return section;
}

class Bog final : public GameTypeWith<Options, Round> {
 public:
  Bog()
      : GameTypeWith({.id = "bog",
                      .title = "Bog",
                      .subject = "English or Latin",
                      .summary = "Find words on letter cubes, against the clock and the whole class.",
                      .max_seats = 64,
                      .boards = {{.id = "bog-4", .title = "Bog, 4 by 4"},
                                 {.id = "bog-5", .title = "Bog, 5 by 5"},
                                 {.id = "bog-latin-4", .title = "Latin Bog, 4 by 4"},
                                 {.id = "bog-latin-5", .title = "Latin Bog, 5 by 5"}},
                      .progress_unit = "words",
                      .usual_progress = {.per_minute = 1.5},
                      .ends_together = true,
                      .takes_proposals = true}) {}

  std::function<Event()> preparation(const games::Options& options, const Library& library) const override {
    return [options, library] { return Event::of(deal_board(options.as<Options>(), library)); };
  }

  Deal deal(const games::Options& /*options*/, size_t seats, const Library& /*library*/, const UsedWords& /*used*/,
            const Event& prepared) const override {
    return with_seats(prepared, seats);
  }

  std::vector<std::string> adjustments(const games::Options& options, const Library& library) const override {
    const auto& chosen = options.as<Options>();
    if (chosen.language != Language::latin || chosen.board) return {};
    const KnownForms known(chosen, library);
    const size_t forms = known.are_narrowed() ? known.up_to(few_known_forms).size() : few_known_forms;
    if (forms >= few_known_forms) return {};
    return {fmt::format(
        "There are {} forms to find, so each board is built around some of them. Other Latin scores too.", forms)};
  }

 protected:
  void check(Options& chosen, const Library& library) const override {
    if (chosen.word_list) chosen.dictionary_in(library);
    if (chosen.language != Language::latin) return;
    const KnownForms known(chosen, library);
    if (!chosen.board) known.require_enough();
    chosen.latin.chapters = known.words().chapters();
  }

  size_t place_of_board(const Options& chosen) const override {
    return (chosen.language == Language::latin ? 2 : 0) + (chosen.size == 4 ? 0 : 1);
  }

  RulesText rules_text(const Options& chosen) const override {
    const std::string time = chosen.seconds == 0 ? ". There is no time limit" : " in " + duration_text(chosen.seconds);
    const bool is_latin = chosen.language == Language::latin;
    const char* proposals =
        " If the dictionary lacks a real word, say so, and it goes to the teacher. On a private "
        "server it counts at once, and the round is unranked.";
    RulesText rules{
        {.paragraphs = {fmt::format("Find as many {}words as you can{}.", is_latin ? "Latin " : "", time),
                        fmt::format("A word is a path through cubes that touch, at a side or a corner. {} A word "
                                    "needs at least {} letters, and the Qu cube counts as two{}. Everybody "
                                    "searches the same board, and sees only how many words the others have.",
                                    rule_for(chosen.rules.reuse), chosen.min_length,
                                    chosen.rules.bare_q ? ", or as a Q alone" : "")}},
        {"Points",
         {fmt::format("Three or four letters score {}, five {}, six {}, seven {}, and eight or more {}. A word that "
                      "is refused costs nothing.{}{}",
                      points_for(4), points_for(5), points_for(6), points_for(7), points_for(8),
                      is_latin ? "" : proposals,
                      chosen.cancel_shared ? " A word that two players find scores for neither." : "")}}};
    if (is_latin) rules.insert(rules.begin() + 1, latin_rules(chosen.latin));
    return rules;
  }
};

}  // namespace

const GameType& game_type() {
  static const Bog type;
  return type;
}

}  // namespace ludus::games::bog
