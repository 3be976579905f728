#include <csignal>

#include "common/files/files.hpp"
#include "tests/client-cli/end_to_end/lesson_fixture.hpp"

namespace ludus::test {
namespace {

using LessonPlain = WithLesson;
using testing::ContainsRegex;

TEST_F(LessonPlain, PupilsPlayFourGamesUnderOneCodeAndTheReportHasTheirMistakes) {
  Process ada(pupil("Ada"));
  EXPECT_THAT(ada.wait_for_line("You are in lesson"), HasSubstr("of 7B, with Teacher. You are called Ada."));
  teach({"class", "target-list", "add", "Tiny"}, "see\ncat\ndog\n");
  EXPECT_THAT(teach({"lesson", "start", "target-word", "target_list=Tiny"}), HasSubstr("the list \"Tiny\""));
  ada.wait_for_line("It is your turn");
  Process bob(pupil("Bob"));
  bob.wait_for_line("You are at table");
  ada.write("day\n");
  ada.wait_for_line("Ada played DAY");
  teach({"lesson", "end"});

  start_bog();
  ada.wait_for_line("The game is Bog");
  ada.write("vat\n/done\n");
  bob.write("/wait start\n");
  bob.wait_for_line("The game is Bog");
  bob.write("/done\n");
  ada.wait_for_line("Teacher starts the next game.");

  start_tiles("dracones", small_dracones_deal);
  ada.wait_for_line("Free nouns");
  ada.write("hint draco\ndraco bonae\n");
  ada.wait_for_line("Wrong: -20");
  teach({"lesson", "end"});

  start_tiles("parimpar", small_parimpar_deal);
  bob.wait_for_line("On the table");
  bob.write("veni vidisti vicit\namo es habet\n");
  bob.wait_for_line("Bob cleared the table");
  teach({"lesson", "close"});
  ada.wait_for_line("You are out of the lesson.");
  EXPECT_THAT(ada.output(), AllOf(Not(HasSubstr("anked")), Not(HasSubstr("rematch")), Not(HasSubstr("host"))));

  EXPECT_THAT(teach({"report", "--lesson", "last"}),
              AllOf(HasSubstr("2 right and 1 wrong, with 1 hint"), ContainsRegex("nominative .* 1/1 \\?1"),
                    HasSubstr("dracō + bonae: 1 time, by 1 pupil"), HasSubstr("activity 4: Parimpar")));
  EXPECT_THAT(teach({"report", "--pupil", "bob"}), AllOf(HasSubstr("2 right and 0 wrong"), Not(HasSubstr("dracō"))));

  const std::string file = home.path() / "mistakes.csv";
  teach({"report", "--csv", file});
  const std::string route = "/api/v1/classes/" + teach_for_json({"class", "show"}).at("id").get<std::string>();
  const std::string served = http_exchange(
      server.port(),
      fmt::format("GET {}/report.csv HTTP/1.0\r\nAuthorization: Bearer {}\r\n\r\n", route, ServerProcess::admin_token));
  EXPECT_EQ(read_file(file), served.substr(served.find("\r\n\r\n") + 4));
  EXPECT_THAT(refusal_of({"report", "--csv", file, "--table", "pupils"}), HasSubstr("--yes"));
  EXPECT_THAT(*read_file(file), HasSubstr("dracō"));
}

TEST_F(LessonPlain, AMoveThatWaitedIsNotPlayedInTheNextGame) {
  Process ada(pupil("Ada"));
  ada.wait_for_line("You are in lesson");
  start_bog();
  teach({"lesson", "pause"});
  ada.wait_for_line("The game is paused.");
  ada.write("/time\nvat\n");
  ada.wait_for_line("Time left");
  ada.signal(SIGSTOP);
  teach({"lesson", "end"});
  start_bog();
  ada.signal(SIGCONT);
  ada.wait_for_line("vat was not played");
  ada.write("/wait start\n/words\n");
  ada.wait_for_line("You have 0 points from 0 words");
}

TEST_F(LessonPlain, AScriptWaitsAtALockedDoorThroughARestartUntilItIsLetIn) {
  teach({"lesson", "lock"});
  Process watch(admin_command({"lesson", "watch"}));
  watch.wait_for_line("The door is locked.");
  Process ada(pupil("Ada"));
  ada.close_input();
  ada.wait_for_line("Wait here");
  watch.wait_for_line("Ada wants to come in, but the door is locked");
  server.kill();
  ada.wait_for_line("Reconnecting");
  server.start();
  ada.wait_for_line("Connected again.");
  Process(admin_command({"lesson", "watch"})).wait_for_line("Ada wants to come in");
  teach({"lesson", "admit", "ada"});
  ada.wait_for_line("You are in lesson");
  EXPECT_EQ(ada.wait(), 0);
  watch.wait_for_line("Ada has joined.");
  teach({"lesson", "close"});
  watch.wait_for_line("The lesson has ended.");
  EXPECT_EQ(watch.wait(), 0);
}

TEST_F(LessonPlain, APupilWhoIsNotOnTheRosterTriesAnotherName) {
  teach({"class", "roster"}, "Ada\nBob\n");
  const Finished finished = run(pupil("Zed"), "name Bob\nplay\noptions\nhelp\nquit\n");
  EXPECT_THAT(finished.output, AllOf(ContainsRegex("Wait here.*You are called Bob.*up to the teacher.*is kept"),
                                     Not(HasSubstr("starts the game"))));
}

TEST_F(LessonPlain, ARefusedKnockEndsTheWaitAndTheScriptFails) {
  teach({"lesson", "lock"});
  Process ada(pupil("Ada"));
  ada.close_input();
  ada.wait_for_line("Wait here");
  teach({"lesson", "refuse", "Ada"});
  EXPECT_EQ(ada.wait(), 1);
}

TEST_F(LessonPlain, AListedLessonIsInTheRoomList) {
  teach({"class", "set", "listed=yes"});
  EXPECT_THAT(script("Ada", "rooms\n"), HasSubstr("Teacher hosts the lesson of 7B."));
}

TEST_F(LessonPlain, APupilMovesToAnotherDevice) {
  Process first(pupil("Ada"));
  first.wait_for_line("You are in lesson");
  start_bog();
  first.write("vat\n");
  first.wait_for_line("VAT");
  teach({"lesson", "move", "Ada"});
  EXPECT_THAT(run(pupil("Ada")).output, HasSubstr("You have 1 point from 1 word"));
  first.wait_for_line("You are out of the lesson.");
}

TEST_F(LessonPlain, AReadmittedPupilIsListedOnceAndSaidToHaveLeftOnce) {
  Process ada(pupil("Ada"));
  Process bob(pupil("Bob"));
  ada.wait_for_line("You are in lesson");
  bob.wait_for_line("You are in lesson");
  start_tiles("dracones", small_dracones_deal);
  teach({"lesson", "remove", "Bob"});
  ada.wait_for_line("Bob has left the table.");
  teach({"lesson", "readmit", "Bob"});
  ada.wait_for_line("Bob has taken a seat.");
  ada.write("hint draco\n/players\n/score\n");
  ada.wait_for_line("Ada has -");
  ada.wait_for_line("You have -");
  EXPECT_THAT(ada.output(), AllOf(ContainsRegex("Bob has 0 points \\(6 left"), Not(HasSubstr("(stopped)")),
                                  Not(ContainsRegex("has left.*has left"))));
}

TEST_F(LessonPlain, WithHiddenStandingsALatinTranscriptIsStillThePupilsOwn) {
  Process ada(pupil("Ada"));
  Process bob(pupil("Bob"));
  ada.wait_for_line("You are in lesson");
  bob.wait_for_line("You are in lesson");
  teach({"lesson", "standings", "hide"});
  start_tiles("dracones", small_dracones_deal);
  teach({"lesson", "end"});
  ada.wait_for_line("or transcript.");
  ada.write("/transcript\n/quit\n");
  ada.wait_for_line("Your place in the lesson is kept.");
  EXPECT_THAT(ada.output(), AllOf(HasSubstr("Ada: "), Not(HasSubstr("Bob: "))));
}

TEST_F(LessonPlain, HiddenStandingsAndAMissingClockAreNotReadOut) {
  Process ada(pupil("Ada"));
  Process bob(pupil("Bob"));
  ada.wait_for_line("You are in lesson");
  bob.wait_for_line("You are in lesson");
  EXPECT_THAT(teach({"pupil", "time", "Ada", "untimed"}), HasSubstr("Ada has no clock."));
  teach({"lesson", "standings", "hide"});
  start_bog();
  bob.write("vat zzz bat\n/done\n");
  bob.wait_for_line("Bob scored 2 points");
  ada.write("/wait start\n/players\n/time\n/done\n/top\n/transcript\n/path vat\n");
  ada.wait_for_line("VAT is worth 1 point. You did not find it.");
  EXPECT_THAT(ada.output(),
              AllOf(HasSubstr("The standings are hidden"), Not(HasSubstr("Bob scored")), Not(HasSubstr("Bob 2")),
                    Not(HasSubstr("In place")), Not(HasSubstr("Time left")), Not(HasSubstr("time limit"))));
}

}  // namespace
}  // namespace ludus::test
