#include "common/files/files.hpp"
#include "tests/client-cli/end_to_end/lesson_fixture.hpp"

namespace ludus::test {
namespace {

using LessonScreen = WithLesson;

TEST_F(LessonScreen, FollowsTheTeacherFromGameToGame) {
  teach({"teachers", "my-name", "Cornelia"});
  PseudoTerminal ada(pupil("Ada"));
  ada.wait_for("You are in, as Ada.");
  EXPECT_TRUE(ada.shows("7B, with Cornelia"));
  teach({"pupil", "rename", "Ada", "Livia"});
  ada.wait_for("You are in, as Livia.");

  teach({"lesson", "start", "bog"});
  ada.wait_for("Bog · 7B");
  teach({"lesson", "add-time", "120"});
  ada.wait_for("There is more time now");
  teach({"lesson", "pause"});
  ada.wait_for("Wait for the teacher.");
  ada.type("qqq zzz");
  ada.wait_for("1 word will be sent");
  teach({"lesson", "end"});
  ada.wait_for("Cornelia starts the next game.");
  ada.wait_for("The game ended before QQQ reached the server.");
  ada.wait_for("Class top ten");
  EXPECT_THAT(ada.screen(), AllOf(Not(HasSubstr("ematch")), Not(HasSubstr("lobby"))));

  start_bog();
  ada.wait_for("Your word");
  ada.type("vat\r");
  ada.wait_for("1 word, 1 point");
  EXPECT_THAT(ada.screen(), AllOf(Not(HasSubstr("QQQ")), Not(HasSubstr("ZZZ"))));
  teach({"lesson", "end"});
  start_tiles("dracones", small_dracones_deal);
  ada.wait_for("Dracones · 7B");
  ada.wait_for("perīculōsus");
}

TEST_F(LessonScreen, LeavingNeedsAYesAndQuittingKeepsThePlace) {
  PseudoTerminal ada(pupil("Ada"));
  ada.wait_for("You are in");
  ada.type("l");
  ada.wait_for("you will need the code, " + code);
  ada.type("\rq");
  EXPECT_EQ(ada.wait_for_exit(), 0);

  PseudoTerminal again(client({"bog", "--name", "Ada"}));
  again.wait_for("You are in, as Ada.");
  again.type("ly");
  again.wait_for("Play alone");
  EXPECT_THAT(teach({"lesson", "status"}), HasSubstr("1 left."));
}

TEST_F(LessonScreen, ARemovedPupilWaitsOutsideUntilReadmitted) {
  PseudoTerminal ada(pupil("Ada"));
  ada.wait_for("You are in");
  teach({"lesson", "remove", "Ada"});
  ada.wait_for("If the teacher lets you back in");
  teach({"lesson", "readmit", "Ada"});
  ada.wait_for("You are in, as Ada.");
  teach({"lesson", "close"});
  ada.wait_for("Play alone");
}

TEST_F(LessonScreen, TypingOnAfterTheTeacherEndsAGameChoosesNothing) {
  PseudoTerminal ada(pupil("Ada"));
  ada.wait_for("You are in");
  teach({"lesson", "start", "target-word"});
  ada.wait_for("Your probe");
  ada.type("f");
  ada.wait_for("F _ _");
  teach({"lesson", "end"});
  ada.wait_for("starts the next game");
  ada.type("ly");
  ada.wait_for("typing does nothing now");
  EXPECT_TRUE(ada.shows("Results of 7B"));
}

TEST_F(LessonScreen, APupilWhoStopsWaitingIsNoLongerAtTheDoor) {
  teach({"lesson", "lock"});
  PseudoTerminal ada(pupil("Ada"));
  ada.wait_for("The door is locked.");
  EXPECT_THAT(teach({"lesson", "knocks"}), HasSubstr("Ada wants to come in"));
  // The list of rooms is asked for after the knock is withdrawn.
  ada.type("sr");
  ada.wait_for("No room is open");
  EXPECT_THAT(teach({"lesson", "knocks"}), HasSubstr("Nobody is knocking."));
}

TEST_F(LessonScreen, AStrangerKnocksAndIsAdmittedAsAPupilOfTheRoster) {
  teach({"class", "roster"}, "Ada\nBob\n");
  PseudoTerminal zed(pupil("Zed"));
  zed.wait_for("Wait here");
  zed.type("nYan\r");
  Process(admin_command({"lesson", "watch"})).wait_for_line("Yan wants to come in");
  teach({"lesson", "admit", "Yan", "Bob"});
  zed.wait_for("You are in, as Bob.");
}

TEST_F(LessonScreen, AnErasedPupilIsAskedForANameAndForgottenHere) {
  enrol("Zenobia");
  PseudoTerminal open(pupil("Livia"));
  open.wait_for("You are in");
  for (const char* name : {"Zenobia", "Livia"}) teach({"pupil", "erase", name, "--yes"});
  open.wait_for("What is your name?");
  EXPECT_THAT(run(client({})).errors, HasSubstr("has been erased"));
  for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
    if (!entry.is_regular_file()) continue;
    EXPECT_THAT(read_file(entry.path()).value_or(""), AllOf(Not(HasSubstr("Zenobia")), Not(HasSubstr("Livia"))));
  }
}

TEST_F(LessonScreen, AnErasedClassmateGoesFromAnOpenTopTen) {
  set_targets("3", "see\n");
  Process zenobia(pupil("Zenobia"));
  zenobia.wait_for_line("You are in lesson");
  teach({"lesson", "start", "target-word"});
  zenobia.write("/wait start\nsee\n");
  zenobia.wait_for_line("The game is over.");
  PseudoTerminal ada(pupil("Ada"));
  ada.wait_for("Top tens of the class");
  ada.type("t");
  ada.wait_for("Zenobia");
  teach({"pupil", "erase", "Zenobia", "--yes"});
  ada.wait_for("No scores yet");
}

}  // namespace
}  // namespace ludus::test
