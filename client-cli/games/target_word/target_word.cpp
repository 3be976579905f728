#include "client-cli/games/target_word/target_word.hpp"

#include <fmt/format.h>

#include "client-cli/games/target_word/narration.hpp"
#include "client-cli/games/target_word/play_screen.hpp"
#include "client-cli/games/target_word/review.hpp"
#include "client-cli/games/target_word/state.hpp"
#include "client-cli/games/target_word/transcript.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::target_word {
namespace {

std::vector<Option> option_list() {
  return {
      {.key = "length",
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
       .about = "With yes, the list starts again once every target has been used. With no, the game is then refused.",
       .values = {true, false}},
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

Texts rules_text(const Json& options) {
  const int64_t seconds = optional_field<int64_t>(options, "turn_seconds").value_or(0);
  const std::string turn_limit =
      seconds == 0 ? "" : fmt::format(" A turn passes after {}, and that costs no probe.", count_of(seconds, "second"));
  return lines_of(fmt::format(
      "# How to play Target Word\n"
      "Each player hunts a different secret word, the target. On your turn, play a probe: {probe} of the same "
      "length. The positions where probe and target have the same letter are counted, and you are told only whether "
      "that count is EVEN or ODD. No match at all is even. A right letter in the wrong position counts for nothing. "
      "Play the target itself to finish. The fewer probes, the better. {target}{turn_limit}\n"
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
      "that length until you next find a word.",
      fmt::arg("probe", options.value("strict", true) ? "a real word" : "any letters, word or not,"),
      fmt::arg("target", optional_field<std::string>(options, "target_list")
                             ? "The targets come from the teacher's list."
                             : "A target is a common word, and may be a plural or a form of a verb."),
      fmt::arg("turn_limit", turn_limit)));
}

Texts key_help_text() {
  return {"# Keys in Target Word",
          "  Letters, Enter   play a probe; the last one entered early waits for your turn",
          "  Left, Right      move in the word; Backspace and Delete take letters out",
          "  Esc              clear the word; else open the menu, which has the transcript",
          "  Up, Down         scroll the probes; so do Page Up and Page Down",
          "  Ctrl-U, Ctrl-W   clear the word too",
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
  if (const std::string list = describe_chosen_list(options, "target_list"); !list.empty()) text += ", " + list;
  if (!options.value("strict", true)) text += ", any letters";
  if (!options.value("reuse_words", true)) text += ", no target twice";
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

          .cost_of_giving_up = "You will be unranked at this length until you next find a word.",
          .secret_options = "seed or targets",
          .rules = rules_text,
          .describe_options = describe_options,
          .board = board_of,
          .describe_result = describe_result,
          .transcript_so_far = transcript_so_far,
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
