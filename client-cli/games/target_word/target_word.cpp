#include "client-cli/games/target_word/target_word.hpp"

#include <fmt/format.h>

#include "client-cli/games/target_word/narration.hpp"
#include "client-cli/games/target_word/play_screen.hpp"
#include "client-cli/games/target_word/review.hpp"
#include "client-cli/games/target_word/state.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::target_word {
namespace {

std::vector<Option> option_list() {
  return {{.key = "length",
           .label = "Word length",
           .about = "The number of letters in targets and probes. Each length has its own top ten.",
           .values = {3, 4, 5, 6}},
          {.key = "turn_seconds",
           .label = "Seconds a turn",
           .about = "Up to 600, or 0 for no limit. A turn that runs out passes, and costs no probe.",
           .kind = Option::number,
           .values = {0, 60},
           .when_empty = "no limit alone, 60 with others"},
          {.key = "strict",
           .label = "Real words only",
           .about = "With no, any letters make a probe, and the game is unranked.",
           .values = {true, false}},
          {.key = "reuse_words",
           .label = "Reuse targets",
           .about = "With yes, used targets are drawn again once the fresh ones run out.",
           .values = {false, true}},
          {.key = "seed",
           .label = "Seed",
           .about = "A whole number. The same seed deals the same targets. The game is unranked.",
           .kind = Option::number,
           .when_empty = "none"},
          {.key = "targets",
           .label = "Targets",
           .about = "A different word for each seat, in the order of the seats. The game is unranked.",
           .kind = Option::words,
           .when_empty = "drawn by the server"}};
}

Texts rules_text() {
  return lines_of(
      "# How to play Target Word\n"
      "Each player hunts a different secret word, the target. On your turn, play a probe: a real word of the same "
      "length. The positions where probe and target have the same letter are counted, and you are told only whether "
      "that count is EVEN or ODD. No match at all is even. A right letter in the wrong position counts for nothing. "
      "Play the target itself to finish. The fewer probes, the better. A target is a common word, and may be a plural "
      "or a form of a verb.\n"
      "\n"
      "# An example, where the target is SEE\n"
      "  DAY, MAY and BUY are even: no letter matches.\n"
      "  SAY is odd: the S matches.\n"
      "  TEN and YES are odd: the middle E matches.\n"
      "  DUE is odd: the last E matches.\n"
      "  SET is even: two letters match.\n"
      "\n"
      "Change one letter at a time to learn the most. DAY is even and SAY is odd, so the target starts with D or S. "
      "MAY is even too, so it must be S.\n"
      "\n"
      "A probe that is refused costs nothing. If you give up a ranked game, or end it as its host, you are unranked at "
      "that length until you next find a word.");
}

Texts key_help_text() {
  return {"# Keys in Target Word",
          "  Letters, Enter   play a probe; one entered early waits for your turn",
          "  Left, Right      move in the word; Backspace and Delete take letters out",
          "  Esc              clear the word, or open the menu if there is none",
          "  Up, Down         scroll the probes; so do Page Up and Page Down",
          "  Tab              go to your notes, and back",
          "  *                give up",
          "",
          "# Keys in the notes, which only you see",
          "  1 to 6, arrows   choose a position in the word",
          "  A letter         cross it out there, or bring it back",
          "  Shift + letter   pin it there, or unpin it",
          "  Backspace        clear that position"};
}

std::string describe_options(const Json& options) {
  std::string text = count_of(options.at("length"), "letter");
  const int64_t seconds = optional_field<int64_t>(options, "turn_seconds").value_or(0);
  if (seconds > 0) text += fmt::format(", {} a turn", count_of(seconds, "second"));
  if (const auto list = optional_field<std::string>(options, "target_list"))
    text += fmt::format(", the list \"{}\"", *list);
  if (!options.value("strict", true)) text += ", any letters";
  if (options.value("reuse_words", false)) text += ", targets reused";
  return text;
}

std::string board_of(const Json& options) { return fmt::format("target-word-{}", options.at("length").get<int>()); }

std::string describe_result(const Room& room, const Result& result) {
  const Hunt hunt = read_state(room).hunts.at(result.seat);
  const std::string probes = count_of(std::ssize(hunt.probes), "probe");
  if (result.outcome == "finished") return fmt::format("found {} in {}", hunt.target, probes);
  return fmt::format("{} after {}{}", result.outcome == "gave_up" ? "gave up" : "was stopped", probes,
                     hunt.target.empty() ? "" : "; the target was " + hunt.target);
}

bool found_own_target(const Room& room) {
  return room.own_result() != nullptr && room.own_result()->outcome == "finished";
}

}  // namespace

Game game() {
  return {.id = "target-word",
          .title = "Target Word",
          .summary = "Find a secret word, when all that you are told is even or odd.",
          .options = option_list(),
          .computer_strengths = {"easy", "medium", "hard"},
          .rules = rules_text(),
          .cost_of_giving_up = "You will be unranked at this length until you next find a word.",
          .secret_options = "seed or targets",
          .describe_options = describe_options,
          .board = board_of,
          .describe_result = describe_result,
          .ended_by_own_move = found_own_target,
          .play_screen = make_play_screen,
          .key_help = key_help_text(),
          .review_page = review_page,
          .how_to_move = "Type a word to play it as a probe.",
          .move = [](const Room&, const std::string& word) { return probe_action(word); },
          .commands = note_commands(),
          .describe_position = describe_position,
          .narrate = narrate,
          .review_sentences = review_sentences};
}

}  // namespace ludus::client::target_word
