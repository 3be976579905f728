#include "client-cli/games/game.hpp"

#include "client-cli/games/verba/parts.hpp"
#include "client-cli/text/phrases.hpp"

namespace ludus::client::verba {
namespace {

Texts answering_keys() {
  return {"  1 to 4, a click  give that choice; A to D if the choices are numbers",
          "  Arrows, Enter    move the cursor > <, and give its choice",
          "  Letters, Enter   type an answer, in any script, and give it",
          "  Tab              say that you do not know, if there are no choices",
          "  Enter, Space     go on, when you have read the right answer",
          "  Esc              clear what you have typed, or open the menu"};
}

}  // namespace

Game game() {
  return {
      .id = "verba",
      .describe_position = describe_position,
      .move = action_for,
      .how_to_move =
          "Answer on one line. Give a choice by its number. If there are no choices, /skip says that you do not know.",
      .pose_question = pose_question,
      .shows_only_leaders = true,
      .describe_result = describe_result,
      .sum_up = sum_up,
      .debrief = what_was_learnt,
      .play_screen = [](Party& party, MessageBar& messages) { return make_play_screen(party, messages, Clock::now); },
      .key_help = answering_keys(),
      .review_page = review_page,
      .results_pages = {{.shortcut = 'w', .label = "Your words", .paragraphs = words_page}},
      .answer = answer_to,
      .commands = commands(),
      .narrate = narrate,
      .review_sentences = [](const Room& room, const Json& review) { return read_aloud(review_page(room, review)); }};
}

}  // namespace ludus::client::verba
