#include "client-cli/games/game.hpp"
#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/target_word/parts.hpp"
#include "client-cli/games/target_word/state.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::target_word {
namespace {

Texts example(const Json& options) {
  if (options.value("language", "") == "latin") {
    return lines_of(
        "# An example, where the target is VIA\n"
        "  SED is even: no letter matches.\n"
        "  MEA and DEA are odd: the A matches.\n"
        "  VIR is even: two letters match.\n"
        "\n"
        "Change one letter at a time to learn the most. MEA and DEA are both odd, so the target starts with neither M "
        "nor D.");
  }
  return lines_of(
      "# An example, where the target is SEE\n"
      "  DAY, MAY and BUY are even: no letter matches.\n"
      "  SAY is odd: the S matches.\n"
      "  TEN and YES are odd: the middle E matches.\n"
      "  DUE is odd: the last E matches.\n"
      "  SET is even: two letters match.\n"
      "\n"
      "Change one letter at a time to learn the most. DAY is even and SAY is odd, so the target starts with D or S. "
      "MAY is even too, so it must be S.");
}

Texts key_help_text() {
  return {"  Letters, Enter   play a probe; the last one entered early waits for your turn",
          "  Left, Right      move in the word; Backspace and Delete take letters out",
          "  Esc              clear the word; else open the menu, which has the transcript",
          "  Up, Down         scroll the probes; so do Page Up and Page Down",
          "  Ctrl-U, Ctrl-W   clear the word too",
          "  Tab              go to your notes, and back",
          "",
          "# Keys in the notes, which only you see",
          "  1 to 6, arrows   choose a position in the word",
          "  A letter         cross it out there, or bring it back",
          "  Shift + letter   pin it there, or unpin it",
          "  Backspace        clear that position"};
}

std::string describe_result(const Room& room, const Result& result) {
  const Hunt hunt = read_state(room).hunts.at(result.seat);
  const std::string probes = count_of(std::ssize(hunt.probes), "probe");
  if (result.outcome == "finished") return fmt::format("found {} in {}", hunt.target, probes);
  return fmt::format("{} after {}{}", result.outcome == "gave_up" ? "gave up" : "was stopped", probes,
                     hunt.target.empty() ? "" : "; the target was " + hunt.target);
}

Texts sum_up(const Room& room) {
  Texts meanings;
  for (const Hunt& hunt : read_state(room).hunts) {
    for (const std::string& gloss : hunt.glosses) {
      if (std::ranges::count(meanings, gloss) == 0) meanings.push_back(gloss);
    }
  }
  return meanings;
}

bool found_own_target(const Room& room) {
  return room.own_result() != nullptr && room.own_result()->outcome == "finished";
}

}  // namespace

Game game() {
  return {.id = "target-word",
          .describe_position = describe_position,
          .move = [](const Room&, const std::string& word) { return probe_action(word); },
          .how_to_move = "Type a word to play it as a probe.",
          .example = example,
          .describe_result = describe_result,
          .sum_up = sum_up,
          .transcript_so_far = transcript_so_far,
          .ended_by_own_move = found_own_target,
          .play_screen = make_play_screen,
          .key_help = key_help_text(),
          .review_page = review_page,
          .commands = note_commands(),
          .narrate = narrate,
          .review_sentences = review_sentences};
}

}  // namespace ludus::client::target_word
