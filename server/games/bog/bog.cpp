#include <fmt/format.h>

#include "common/words/cubes.hpp"
#include "server/games/bog/deal.hpp"
#include "server/games/game_type.hpp"

namespace ludus::games::bog {
namespace {

const char* rule_for(Reuse reuse) {
  if (reuse == Reuse::none) return "No cube may be used twice.";
  return reuse == Reuse::apart ? "A cube may be used again, but not twice in a row."
                               : "A cube may be used again, even twice in a row.";
}

class Bog final : public GameTypeWith<Options, Round> {
 public:
  Bog()
      : GameTypeWith({.id = "bog",
                      .title = "Bog",
                      .subject = "English",
                      .summary = "Find words on letter cubes, against the clock and the whole class.",
                      .max_seats = 64,
                      .boards = {{.id = "bog-4", .title = "Bog, 4 by 4"}, {.id = "bog-5", .title = "Bog, 5 by 5"}},
                      .progress_unit = "words",
                      .ends_together = true,
                      .takes_proposals = true}) {}

  std::function<Event()> preparation(const games::Options& options, const Library& library) const override {
    return [options, library] { return Event::of(deal_board(options.as<Options>(), library)); };
  }

  Deal deal(const games::Options& /*options*/, size_t seats, const Library& /*library*/, const UsedWords& /*used*/,
            const Event& prepared) const override {
    return with_seats(prepared, seats);
  }

 protected:
  void check(Options& chosen, const Library& library) const override {
    if (chosen.word_list) chosen.dictionary_in(library);
  }

  size_t place_of_board(const Options& chosen) const override { return chosen.size == 4 ? 0 : 1; }

  RulesText rules_text(const Options& chosen) const override {
    const std::string time = chosen.seconds == 0 ? ". There is no time limit" : " in " + duration_text(chosen.seconds);
    return {
        {.paragraphs = {fmt::format("Find as many words as you can{}.", time),
                        fmt::format("A word is a path through cubes that touch, at a side or a corner. {} A word "
                                    "needs at least {} letters, and the Qu cube counts as two{}. Everybody "
                                    "searches the same board, and sees only how many words the others have.",
                                    rule_for(chosen.rules.reuse), chosen.min_length,
                                    chosen.rules.bare_q ? ", or as a Q alone" : "")}},
        {"Points",
         {fmt::format("Three or four letters score {}, five {}, six {}, seven {}, and eight or more {}. A word that "
                      "is refused costs nothing. If the dictionary lacks a real word, say so, and it goes to the "
                      "teacher. On a private server it counts at once, and the round is unranked.{}",
                      points_for(4), points_for(5), points_for(6), points_for(7), points_for(8),
                      chosen.cancel_shared ? " A word that two players find scores for neither." : "")}}};
  }
};

}  // namespace

const GameType& game_type() {
  static const Bog type;
  return type;
}

}  // namespace ludus::games::bog
