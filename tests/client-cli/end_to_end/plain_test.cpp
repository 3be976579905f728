#include <deque>

#include "common/files/files.hpp"
#include "tests/client-cli/end_to_end/fixture.hpp"

namespace ludus::test {
namespace {

using Plain = WithServer;

TEST_F(Plain, ThreePlayersReachTheTopTenThroughAServerCrash) {
  set_targets("3", "see\ncat\ndog\n");
  const Strings names{"Ada", "Bob", "Cy"};
  std::deque<Process> players;
  players.emplace_back(client({"--name", "Ada"})).write("new\nwait players 3\nstart\nfix\n");
  const std::string code = room_code_in(players[0].wait_for_line("You are in room"));
  for (size_t seat = 1; seat < 3; ++seat) {
    players.emplace_back(client({"--name", names[seat], "join", code})).write("fix\n");
    players[seat].wait_for_line("You are in room");
  }
  for (Process& player : players) player.wait_for_line("Cy played FIX, which is even.");

  server.kill();
  for (Process& player : players) player.wait_for_line("Reconnecting.");
  server.start();
  for (Process& player : players) player.wait_for_line("Connected again.");

  for (Process& player : players) {
    player.write("see\ncat\ndog\n/wait end\n");
    player.close_input();
  }
  for (size_t seat = 0; seat < 3; ++seat) {
    EXPECT_EQ(players[seat].wait(), 0) << players[seat].errors();
    EXPECT_THAT(players[seat].output(), AllOf(HasSubstr(names[seat] + ", you entered the top ten"),
                                              HasSubstr("Number 3 is "), Not(HasSubstr("\x1b"))));
  }
}

TEST_F(Plain, WordsThatAreAlsoCommandsAreProbesDuringPlay) {
  EXPECT_THAT(script("Ada", "play length=4 targets=quit\r\nhelp\r\n/help\r\nqqqq\r\nquit\r\nreview"),
              AllOf(HasSubstr("Ada played HELP, which is even."), HasSubstr("/pause pauses"),
                    HasSubstr("not in the dictionary"), HasSubstr("Ada found QUIT in 2 probes."),
                    HasSubstr("Probe 2, QUIT, was the target.")));
}

TEST_F(Plain, ALatinTargetHasOneLetterForUAndVAndShowsItsMeaning) {
  EXPECT_THAT(
      script("Ada", "play language=latin targets=via\nuir\n/pin 1 v\n/rules\nviā\nreview"),
      AllOf(HasSubstr("Ada played VIR, which is even."), HasSubstr("U/V is pinned"), HasSubstr("the target is VIA"),
            HasSubstr("Ada found VIA in 2 probes."), HasSubstr("via, viae, f.: ")));
}

TEST_F(Plain, TheRulesFollowTheRoomsOptions) {
  const auto rules_of = [this](const std::string& room) { return script("Ada", "new " + room + "\nrules\nleave\n"); };
  EXPECT_THAT(rules_of("bog"), AllOf(HasSubstr("at least 3 letters"), HasSubstr("DEED cannot")));
  EXPECT_THAT(rules_of("bog min_length=5 reuse=apart seconds=0 cancel_shared=yes"),
              AllOf(HasSubstr("at least 5 letters"), HasSubstr("not twice in a row"), HasSubstr("for neither"),
                    Not(HasSubstr("DEED cannot")), Not(HasSubstr("time runs out"))));
  EXPECT_THAT(rules_of("strict=no turn_seconds=20"),
              AllOf(HasSubstr("after 20 seconds"), Not(HasSubstr("a real word"))));
  EXPECT_THAT(rules_of("dracones layout=small seconds=60"),
              AllOf(HasSubstr("ends after 1 minute"), Not(HasSubstr("2740"))));
  EXPECT_THAT(rules_of("parimpar table=shared"), HasSubstr("from one table"));
}

TEST_F(Plain, HelpListsOnlyTheCommandsThatAreOffered) {
  EXPECT_THAT(script("Ada", "new bog\nhelp\nleave\n"),
              AllOf(HasSubstr("start starts the game."), HasSubstr("stats sums up"), Not(HasSubstr("adds a computer")),
                    Not(HasSubstr("giveup"))));
  EXPECT_THAT(script("Ada", "play\n?\n"),
              testing::ContainsRegex("How to play Target Word.*/notes reads.*/giveup gives up"));
}

TEST_F(Plain, ThereIsNothingToEndOutsideAGame) {
  EXPECT_THAT(script("Ada", "end\ngiveup\nleave\nnew\nend\n"), HasSubstr("No game is running."));
}

TEST_F(Plain, ACommandWithoutItsSlashIsPointedOut) {
  EXPECT_THAT(script("Ada", "play targets=see\nsay\npin 1 s\n/look\n"),
              AllOf(HasSubstr("commands start with a slash: /pin 1 s"), HasSubstr("1 probe. SAY is odd.\n")));
}

TEST_F(Plain, ARematchAfterGivingUpSaysThatItIsUnrankedAndWhenThatEnds) {
  set_targets("3", "see\n");
  EXPECT_THAT(script("Ada", "play reuse_words=yes\n*\nagain\nsee\n"),
              testing::ContainsRegex("Finish this one to be ranked again.*found SEE.*Your next one will"));
}

TEST_F(Plain, DroppingSecretTargetsIsNotDoneSilently) {
  EXPECT_THAT(script("Ada", "new targets=see\noptions strict=no\n"), Not(HasSubstr("are secret")));
  EXPECT_THAT(script("Ada", "options strict=yes\n"), HasSubstr("seed or targets are secret"));
}

TEST_F(Plain, ThreePeopleShareAKeyboardAndComeBackTogether) {
  script("Ada", "new targets=see,cat,dog\nguest Bob\nguest Cy\nstart\n/pin 1 s\nsay\n/cross 2 xy\n");
  const std::string output = script("Ada", "/notes\ncat\n*\n/notes\nsee\n");
  EXPECT_THAT(output, testing::ContainsRegex("your turn, Bob.*At position 2, X and Y are crossed out.*"
                                             "Bob found CAT.*Cy gave up.*At position 1, S is pinned.*"
                                             "The game is over.*Ada found SEE in 2 probes"));
}

TEST_F(Plain, NotesAreKeptAndChecked) {
  EXPECT_THAT(script("Ada", "play\n/cross 1 abc\n/pin 1 b\n/clear 1 c\n/pin 4 a\n/pin 1 ab\n"),
              AllOf(HasSubstr("a position from 1 to 3"), HasSubstr("one letter")));
  EXPECT_THAT(script("Ada", "/notes\n"), HasSubstr("At position 1, B is pinned; A is crossed out."));
}

TEST_F(Plain, AHostRunsARoomWithAComputer) {
  const std::string file = home.path() / "game.txt";
  const std::string output = script("Ada",
                                    "new targets=see,cat\noptions turn_seconds=90\ncomputer easy\ncomputer hard\n"
                                    "remove 2\nrooms\nstart\n/pause\n/resume\nday\n/wait turn\n/end\nsave " +
                                        file + "\nsave " + file + "\nreopen\nleave\n");
  EXPECT_THAT(output, AllOf(HasSubstr("90 seconds a turn"), HasSubstr("with 2 of 3 seats taken"),
                            HasSubstr("The game is paused."), HasSubstr("the target was SEE"),
                            HasSubstr("There is already a file"), HasSubstr("You are out of room")));
  EXPECT_THAT(read_file(file).value_or(""), HasSubstr("DAY"));
}

TEST_F(Plain, ATakenNameCanBeChanged) {
  Process host(client({"--name", "Ada"}));
  host.write("new\n");
  const std::string code = room_code_in(host.wait_for_line("You are in room"));
  EXPECT_THAT(run(client({"join", code}, {"LUDUS_NAME=Ada"}), "name Ada B\n").output, HasSubstr("Seat 2 is Ada B."));
}

TEST_F(Plain, APersonIsAskedForANameAndBeforeGivingUp) {
  PseudoTerminal terminal(client({"--plain"}));
  terminal.wait_for("What is your name?");
  terminal.type("Ada\rplay\r*\rno\r");
  terminal.wait_for("Nothing was done.");
  terminal.type("*\ryes\r");
  terminal.wait_for("Ada gave up");
  terminal.type("\x04");
  EXPECT_EQ(terminal.wait_for_exit(), 0);
}

TEST_F(Plain, TheTranscriptCanBeReadInPlay) {
  EXPECT_THAT(script("Ada", "play targets=see\nsay\n/transcript\n"), HasSubstr("Ada: 1 probe\n  1  SAY  odd"));
}

TEST_F(Plain, APersonsSecondProbeOutOfTurnReplacesTheFirst) {
  Process ada(client({"--name", "Ada"}));
  ada.write("new targets=see,cat\nwait players 2\nstart\n");
  PseudoTerminal bob(client({"--plain", "--name", "Bob", "join", room_code_in(ada.wait_for_line("You are in room"))}));
  bob.wait_for("It is Ada's turn.");
  bob.type("fix\rmug\r");
  bob.wait_for("It takes the place of fix.");
  ada.write("own\n");
  EXPECT_THAT(ada.wait_for_line("Bob played"), HasSubstr("MUG"));
}

}  // namespace
}  // namespace ludus::test
