#include "tests/client-cli/end_to_end/fixture.hpp"
#include "tests/e2e/wire.hpp"

namespace ludus::test {
namespace {

using testing::ContainsRegex;

class BogPlain : public WithServer {
 protected:
  // The output of `ludus bog` with these arguments.
  std::string bog(Strings arguments, std::string_view lines) const {
    arguments.insert(arguments.begin(), {"--name", "Ada", "bog"});
    const Finished finished = run(client(std::move(arguments)), lines);
    EXPECT_EQ(finished.status, 0) << finished.errors;
    return finished.output;
  }
};

TEST_F(BogPlain, AScriptPlaysARoundAndReadsTheLists) {
  EXPECT_THAT(
      bog({example_board},
          "vat\ndebit, ab acdt\n/yes\ndone\n/pause\n/board\n/resume\n/done\nreview\npath vat\nstats\n"),
      ContainsRegex("Row 2: C R E O.*Time left: .*VAT scores 1 point.*DEBIT scores 2 points.*at least 3 letters.*"
                    "Is it a real word.*ACDT waits for the teacher.*For the command, type /done.*"
                    "The board is hidden.*Row 1: A C D T.*Ada scored 3 points with 2 words, [0-9.]+% of the board.*"
                    "Words found \\(2\\): DEBIT, VAT.*Common words missed.*BRACE.*"
                    "VAT: V in row 3, column 1; A in row 4, column 1; T in row 4, column 2.*"
                    "In 1 round, Ada found 2 of"));
}

TEST_F(BogPlain, ARunningRoundGoesOnUnlessOptionsAreGiven) {
  bog({"-t0", example_board}, "vat\n/pause\n");
  EXPECT_THAT(bog({}, "bat\n/pause\n"), ContainsRegex("it goes on.*1 word: VAT 1.*BAT scores"));
  EXPECT_THAT(bog({"-w4", example_board}, "vat\n"), ContainsRegex("earlier round is finished.*at least 4 letters"));
}

TEST_F(BogPlain, AnotherRunningGameIsNotGivenUp) {
  script("Ada", "play targets=see\n");
  EXPECT_THAT(bog({"-t60"}, "see\n"), ContainsRegex("still playing in room.*found SEE"));
}

TEST_F(BogPlain, ALateWordIsNotACommand) {
  WirePlayer teacher(server.port(), {{"name", "Teacher"}});
  const std::string code = teacher.request("room.create", {{"game", "bog"}, {"watch", true}}).at("room");
  Process ada(client({"join", code, "--name", "Ada"}));
  ada.wait_for_line("Waiting for Teacher");
  teacher.request("room.start");
  ada.wait_for_line("Time left");
  teacher.request("room.end");
  ada.wait_for_line("The game is over.");
  ada.write("quit\nleave\n/board\nleave\n");
  ada.wait_for_line("You are out of room");
  EXPECT_THAT(ada.output(), ContainsRegex("quit was not played.*leave was not played.*type /leave.*Row 4"));
}

TEST_F(BogPlain, APersonIsAskedBeforeFinishingButNotForAName) {
  PseudoTerminal terminal(client({"--plain", "bog", example_board}, {"USER=ada"}));
  terminal.wait_for("Row 4");
  terminal.type("vat\r/done\r");
  terminal.wait_for("Finish now?");
  terminal.type("yes\r");
  terminal.wait_for("ada scored 1 point");
  terminal.type("quit\r");
  EXPECT_EQ(terminal.wait_for_exit(), 0);
}

TEST_F(BogPlain, OptionsFollowTheBoardAndNobodySharesAKeyboard) {
  EXPECT_THAT(script("Ada", "new bog size=4\nguest Bob\noptions board=abcde fghij klmno pqrst uvwxy\nstart\n"),
              ContainsRegex("a keyboard of their own.*Bog, 5 × 5.*Row 4: P Qu R S T"));
}

TEST_F(BogPlain, DiagnosticsShowTheConversationButNoToken) {
  const Finished finished = run(client({"bog", "-d", example_board}), "vat\n/done\n");
  EXPECT_THAT(finished.errors, AllOf(ContainsRegex("is connected.*> .*hello.*> .*\"vat\".*< .*\"points\":1"),
                                     HasSubstr(" bytes)"), Not(HasSubstr("token"))));
}

TEST_F(BogPlain, ALatinRoundExplainsItsWords) {
  EXPECT_THAT(bog({"--language", "latin", "amortisevandlcem"}, "uita\nsand\n/path vīta\n/done\nreview\n"),
              ContainsRegex("Row 3: U A N D.*U is also V.*VITA scores 1 point. vīta, vītae, f.: life.*"
                            "SAND is not in this game's vocabulary.*U in row 3, column 1.*"
                            "VITAM is from vīta, vītae, f.: life[^\n]*accusative singular"));
}

}  // namespace
}  // namespace ludus::test
