#include "client-cli/games/bog/bog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/games/bog/answers.hpp"
#include "client-cli/games/bog/narration.hpp"
#include "client-cli/games/bog/play_screen.hpp"
#include "client-cli/games/bog/players_screen.hpp"
#include "client-cli/games/bog/scores.hpp"
#include "client-cli/games/bog/solution.hpp"
#include "client-cli/games/bog/state.hpp"
#include "client-cli/games/bog/words_screen.hpp"
#include "client-cli/text/phrases.hpp"

namespace ludus::client::bog {
namespace {

constexpr int usual_size = 4;
constexpr int usual_seconds = 180;
constexpr int usual_min_length = 3;

std::vector<Option> option_list() {
  return {
      {.key = "size",
       .label = "Board size",
       .about = "The number of cubes along each side. Each size has its own top ten.",
       .values = {usual_size, 5}},
      {.key = "seconds",
       .label = "Seconds",
       .about = "The length of a round: up to 3600, or 0 for no limit. Only 180 is ranked.",
       .kind = Option::number,
       .values = {usual_seconds},
       .when_empty = std::to_string(usual_seconds)},
      {.key = "min_length",
       .label = "Shortest word",
       .about = "The fewest letters in a word: 3 or more. Only 3 is ranked.",
       .kind = Option::number,
       .values = {usual_min_length},
       .when_empty = std::to_string(usual_min_length)},
      {.key = "reuse",
       .label = "Reuse cubes",
       .about = "With apart, a word may use a cube again, but not twice in a row. With any, also twice in a row. "
                "Both are unranked.",
       .values = {"none", "apart", "any"}},
      {.key = "letters",
       .label = "Letters from",
       .about = "Roll the cubes, or draw each letter as often as it occurs in the dictionary. Both are ranked.",
       .values = {"cubes", "dictionary"}},
      {.key = "richness",
       .label = "Richness",
       .about = "With rich or very_rich, the server picks a board with more words than usual. The game is unranked.",
       .values = {"any", "rich", "very_rich"}},
      {.key = "bare_q",
       .label = "Qu is also Q",
       .about = "With yes, the Qu cube can also stand for Q alone, and the game is unranked.",
       .values = {false, true}},
      {.key = "cancel_shared",
       .label = "Cancel shared",
       .about = "With yes, a word that two players find scores for neither, and the game is unranked.",
       .values = {false, true}},
      {.key = "seed",
       .label = "Seed",
       .about = "A whole number. The same seed rolls the same board. The game is unranked.",
       .kind = Option::number,
       .when_empty = "none"},
      {.key = "board",
       .label = "Board",
       .about = "16 or 25 letters, row by row, with Q for the Qu cube. They must fit the size. The game is unranked.",
       .kind = Option::letters,
       .when_empty = "rolled by the server"}};
}

std::string path_rule(const Json& options) {
  const std::string reuse = options.value("reuse", "none");
  const char* again = reuse == "any" ? "A cube may be used again, even twice in a row."
                                     : "A cube may be used again, but not twice in a row.";
  return fmt::format(
      "A word is a path through cubes that touch, at a side or a corner. {} A word needs at least {} letters, and the "
      "Qu cube counts as two{}.",
      reuse == "none" ? "No cube is used twice." : again, options.value<int64_t>("min_length", usual_min_length),
      options.value("bare_q", false) ? ", or stands for Q alone" : "");
}

Texts rules_text(const Json& options) {
  return lines_of(fmt::format(
      "# How to play Bog\n"
      "Find as many words as you can{time}. {path} Everybody searches the same board at once, and sees only how many "
      "words the others have.\n"
      "\n"
      "# An example\n"
      "  A C D T\n"
      "  C R E O\n"
      "  V B I O\n"
      "  A T W L\n"
      "\n"
      "VAT starts at the V, goes down to the A, and then right to the T. BAT, TAB, ABET and TOOL can be formed too. "
      "{reuse}\n"
      "\n"
      "# Points\n"
      "Up to four letters score 1, five 2, six 3, seven 5, and eight or more 11. A word that is refused costs "
      "nothing.{shared}\n"
      "\n"
      "If the dictionary lacks a word, you are asked whether it is real. On your private server it then counts at "
      "once, and the round is unranked. On a shared server it waits for the teacher.",
      fmt::arg("time", options.value("seconds", usual_seconds) == 0 ? ", and finish when you like"
                                                                    : " before the time runs out"),
      fmt::arg("path", path_rule(options)),
      fmt::arg("reuse", options.value("reuse", "none") == "none" ? "DEED cannot: it would use the D and the E twice."
                                                                 : "So can TOT, which uses a T again."),
      fmt::arg("shared",
               options.value("cancel_shared", false) ? " A word that two players find scores for neither." : "")));
}

Texts key_help_text() {
  return {"# Keys in Bog",
          "  Letters          type a word; the numbers on the cubes show its path",
          "  Enter, Space     play it",
          "  Left, Right      move in the word; Backspace and Delete take letters out",
          "  Esc              clear the word, or open the menu if there is none",
          "  Ctrl-U, Ctrl-W   clear the word too",
          "  Tab              say that the word you are asked about is real",
          "  Up, Down         scroll your words; Page Up and Page Down, the players",
          "  =                pause and resume, when you play alone",
          "  !                finish early, and keep your score",
          "  *                give up"};
}

std::string describe_options(const Json& options) {
  const int seconds = options.value("seconds", usual_seconds);
  Texts parts{fmt::format("{0} by {0}", options.value("size", usual_size)),
              seconds == 0 ? "untimed" : spoken_time(std::chrono::seconds(seconds))};
  if (const auto shortest = options.value<int64_t>("min_length", usual_min_length); shortest != usual_min_length) {
    parts.push_back(fmt::format("{} letters or more", shortest));
  }
  const auto mention = [&](const char* key, const Json& value, const char* phrase) {
    if (options.value(key, Json()) == value) parts.emplace_back(phrase);
  };
  mention("reuse", "apart", "cubes reused apart");
  mention("reuse", "any", "cubes reused freely");
  mention("letters", "dictionary", "dictionary letters");
  mention("richness", "rich", "rich board");
  mention("richness", "very_rich", "very rich board");
  mention("bare_q", true, "Qu is also Q");
  mention("cancel_shared", true, "shared words cancel");
  if (optional_field<std::string>(options, "word_list")) parts.emplace_back("own word list");
  return fmt::format("{}", fmt::join(parts, ", "));
}

Json settle_options(Json options) {
  if (options.contains("board")) options.erase("size");
  return options;
}

std::string board_of(const Json& options) { return fmt::format("bog-{}", options.value("size", usual_size)); }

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
          .title = "Bog",
          .summary = "Find words on letter cubes against the clock, alone or with the whole class.",
          .options = option_list(),

          .secret_options = "seed and board",
          .is_race = true,
          .rules = rules_text,
          .describe_options = describe_options,
          .settle_options = settle_options,
          .board = board_of,
          .describe_result = describe_result,
          .sum_up = sum_up,
          .play_screen = make_play_screen,
          .key_help = key_help_text(),
          .results_pages = results_pages(),
          .standings = standings_table,
          .how_to_move = "Type words, one or more to a line, and /done to finish.",
          .move = [](const Room&, const std::string& word) { return word_action(word); },
          .answer = answer_to,
          .commands = commands(),
          .describe_position = describe_position,
          .narrate = narrate,
          .review_sentences = review_sentences};
}

}  // namespace ludus::client::bog
