#include <fmt/format.h>

#include "client-cli/games/game.hpp"

#include "client-cli/games/bog/answers.hpp"
#include "client-cli/games/bog/parts.hpp"
#include "client-cli/games/bog/scores.hpp"
#include "client-cli/games/bog/solution.hpp"
#include "client-cli/games/bog/state.hpp"

namespace ludus::client::bog {
namespace {

Texts latin_example() {
  Texts paragraphs{"# An example", "  A M O R", "  T I S E", "  U A N D", "  L C E M", ""};
  paragraphs.emplace_back(
      "VITA starts at the U, which is also V, and goes on to the I, the T and an A. AMO, AMOR, ROSA and VIA can be "
      "formed too.");
  return paragraphs;
}

Texts example(const Json& options) {
  if (is_in_latin(options)) return latin_example();
  const bool reuses_cubes = read_rules(options).reuse != PathRules().reuse;
  Texts paragraphs{"# An example", "  A C D T", "  C R E O", "  V B I O", "  A T W L", ""};
  paragraphs.push_back(fmt::format(
      "VAT starts at the V, goes down to the A, and then right to the T. BAT, TAB, ABET and TOOL can be formed too. {}",
      reuses_cubes ? "So can TOT, which uses a T again." : "DEED cannot: it would use the D and the E twice."));
  return paragraphs;
}

Texts key_help_text() {
  return {"  Letters          type a word; the numbers on the cubes show its path",
          "  Enter, Space     play it",
          "  Left, Right      move in the word; Backspace and Delete take letters out",
          "  Esc              clear the word, or open the menu if there is none",
          "  Ctrl-U, Ctrl-W   clear the word too",
          "  Tab              say that the word you are asked about is real",
          "  Up, Down         scroll your words; Page Up and Page Down, the players"};
}

std::vector<ResultsPage> results_pages() {
  return {{.shortcut = 'w',
           .label = "Words",
           .screen = [](const Room& room, const OpenScreen&) { return make_words_screen(room, std::nullopt); }},
          {.shortcut = 'p', .label = "Players", .screen = make_players_screen},
          {.shortcut = 's', .label = "Statistics", .paragraphs = statistics_page}};
}

}  // namespace

Game game() {
  return {.id = "bog",
          .describe_position = describe_position,
          .move = [](const Room&, const std::string& word) { return word_action(word); },
          .how_to_move = "Type words, one or more to a line, and /done to finish.",
          .plays_words = true,
          .can_finish_early = true,
          .example = example,
          .describe_result = describe_result,
          .sum_up = sum_up,
          .play_screen = make_play_screen,
          .key_help = key_help_text(),
          .results_pages = results_pages(),
          .standings = standings_table,
          .answer = answer_to,
          .commands = commands(),
          .narrate = narrate,
          .review_sentences = review_sentences};
}

}  // namespace ludus::client::bog
