#include "common/files/files.hpp"
#include "tests/client-cli/end_to_end/lesson_fixture.hpp"

namespace ludus::test {
namespace {

using ClassAdmin = WithLesson;
using testing::ContainsRegex;

TEST_F(ClassAdmin, ATeachersKeyReachesOnlyTheirClassesUntilItIsRevoked) {
  const Json cato = teach_for_json({"teachers", "add", "Cato"});
  const std::string key = cato.at("key");
  EXPECT_EQ(run(client({"admin", "class", "add", "9A", "listed=yes"}, {"LUDUS_TEACHER_KEY=" + key})).status, 0);
  EXPECT_THAT(run(client({"admin", "--key", cato.at("link"), "class", "list"})).output,
              AllOf(HasSubstr("9A"), Not(HasSubstr("7B"))));
  EXPECT_THAT(run(client({"admin", "--key", key, "class", "show", "7B"})).errors,
              HasSubstr("There is no class \"7B\""));
  EXPECT_THAT(run(client({"admin", "--key", key, "teachers", "list"})).errors, HasSubstr("admin token"));

  teach({"teachers", "revoke", "cato"});
  EXPECT_THAT(teach({"teachers", "list"}), ContainsRegex("Cato +1 +revoked"));
  EXPECT_EQ(run(client({"admin", "--key", key, "class", "list"})).status, 1);
  const std::string new_key = teach_for_json({"teachers", "new-key", "Cato"}).at("key");
  EXPECT_THAT(run(client({"admin", "--key", new_key, "class", "show"})).output, ContainsRegex("listed +yes"));
}

TEST_F(ClassAdmin, AsksWhichClassUnlessOnlyOneIsInALesson) {
  teach({"class", "add", "9A"});
  EXPECT_THAT(teach({"lesson", "status"}), HasSubstr("of 7B"));
  EXPECT_THAT(refusal_of({"lesson", "status", "9A"}), HasSubstr("9A has no open lesson"));
  teach({"lesson", "open", "9a"});
  EXPECT_THAT(refusal_of({"lesson", "lock"}), HasSubstr("--class: 7B or 9A"));
  EXPECT_EQ(teach_for_json({"lesson", "lock", "--class", code}).at("class").at("name"), "7B");
}

TEST_F(ClassAdmin, KeepsARoster) {
  EXPECT_THAT(teach({"class", "roster", "--preview"}, "Ada\nBob\n"), HasSubstr("This would add 2 pupils."));
  EXPECT_THAT(teach({"class", "show"}), HasSubstr("has 0 pupils"));
  EXPECT_THAT(teach({"class", "roster", "-"}, "Ada\nBob\nCy\nDi\x1b[2J\n"),
              AllOf(HasSubstr("Added"), Not(HasSubstr("\x1b"))));
  teach({"pupil", "time", "Ada", "50%"});
  teach({"pupil", "merge", "Cy", "Bob", "--yes"});
  EXPECT_THAT(teach({"class", "show"}), AllOf(ContainsRegex("Ada .*50% more time"), Not(HasSubstr("  Cy "))));
  EXPECT_THAT(teach({"pupil", "forget-nicknames", "Bob"}), HasSubstr("Bob is known by no other name"));
  EXPECT_THAT(teach({"pupil", "export", "Ada"}), AllOf(HasSubstr("\"Ada\""), Not(HasSubstr("\"Bob\""))));
  EXPECT_THAT(teach({"class", "export"}), HasSubstr("\"Bob\""));
  EXPECT_THAT(refusal_of({"pupil", "time", "Ada", "lots"}), HasSubstr("percentage"));
  EXPECT_THAT(refusal_of({"class", "set", "colour=red"}), HasSubstr("roster_only"));
}

TEST_F(ClassAdmin, ErasesOnlyByTheWholeNameAndAfterAYes) {
  enrol("Ada");
  teach({"class", "roster"}, "Bob Ray\n");
  EXPECT_THAT(teach({"pupil", "time", "Bob", "50"}), HasSubstr("Bob Ray has 50% more time."));
  EXPECT_THAT(refusal_of({"pupil", "erase", "Bob", "--yes"}), HasSubstr("Do you mean Bob Ray?"));
  EXPECT_THAT(refusal_of({"pupil", "erase", "Ada"}), HasSubstr("Pass --yes"));
  for (const auto& [answer, status] : {std::pair("no\r", 1), std::pair("yes\r", 0)}) {
    PseudoTerminal terminal(admin_command({"pupil", "erase", "Ada"}));
    terminal.wait_for("Erase Ada of 7B");
    terminal.type(answer);
    EXPECT_EQ(terminal.wait_for_exit(), status);
  }
  EXPECT_THAT(teach({"class", "show"}), AllOf(HasSubstr("has 1 pupil."), Not(HasSubstr("Ada"))));
  teach({"class", "erase", "7B", "--yes"});
  EXPECT_THAT(teach({"class", "list"}), HasSubstr("no class yet"));
}

TEST_F(ClassAdmin, KeepsListsAndLevels) {
  EXPECT_THAT(teach({"class", "target-list", "check"}, "cat\nx\n"), ContainsRegex("line 1 +cat.*Line 2, \"x\""));
  EXPECT_THAT(teach({"class", "vocabulary", "add", "Caput IV"}, forty_entries("\n")), HasSubstr("Stored 40 words"));
  EXPECT_THAT(teach({"class", "vocabulary", "show", "Caput IV"}), ContainsRegex("line 1 +noun +rana"));
  EXPECT_EQ(teach({"class", "vocabulary", "export", "Caput IV"}), forty_entries("\n"));
  teach({"class", "vocabulary", "remove", "Caput IV", "--yes"});
  EXPECT_THAT(teach({"class", "show"}), Not(HasSubstr("Caput IV")));

  EXPECT_THAT(teach({"class", "levels", "save", "8", "name=Old times", "tenses=impf,perf"}),
              HasSubstr("Slot 8: Old times (your own). Imperfect and perfect"));
  teach({"class", "levels", "lock", "8"});
  EXPECT_THAT(refusal_of({"class", "levels", "reset", "8"}), HasSubstr("lock"));
  teach({"class", "levels", "unlock", "8"});
  teach({"class", "levels", "reset", "8"});
  EXPECT_THAT(teach({"class", "levels", "list"}), HasSubstr("Slot 8: Empty"));
}

TEST_F(ClassAdmin, AClassHasItsOwnTopTensAndAScoreCanBeRemoved) {
  set_targets("3", "see\n");
  Process ada(pupil("Ada"));
  ada.wait_for_line("You are in lesson");
  for (int game = 0; game < 2; ++game) {
    teach({"lesson", "start", "target-word"});
    ada.wait_for_line("It is your turn");
    ada.write("see\n");
    ada.wait_for_line("The game is over.");
    EXPECT_THAT(teach({"class", "show"}), HasSubstr("1 word of 3 letters"));
    teach({"class", "clear-marks", "3"});
  }
  ada.write("top target-word-3\n");
  ada.wait_for_line("Number 1 is Ada");
  EXPECT_THAT(teach({"scores", "list", "target-word-3"}), HasSubstr("No scores yet."));

  teach({"class", "set", "public_scores=yes"});
  const Json entries = teach_for_json({"scores", "list", "target-word-3", "--per", "game"}).at("entries");
  ASSERT_EQ(entries.size(), 2);
  const std::string key = teach_for_json({"teachers", "add", "Cato"}).at("key");
  EXPECT_EQ(run(client({"admin", "--key", key, "scores", "remove", to_text(entries[0].at("id")), "--yes"})).status, 0);
  EXPECT_THAT(teach({"class", "top", "target-word-3"}), testing::EndsWith(" " + to_text(entries[1].at("id")) + "\n"));
  teach({"class", "remove-score", to_text(entries[1].at("id")), "--yes"});
  EXPECT_THAT(teach({"class", "top", "target-word-3"}), HasSubstr("No scores yet."));
}

TEST_F(ClassAdmin, ApprovesAProposedWordAndDealsTowardsWeakForms) {
  Process ada(pupil("Ada"));
  ada.wait_for_line("You are in lesson");
  EXPECT_THAT(refusal_of({"lesson", "start", "chess"}), HasSubstr("target-word, bog, dracones"));
  start_bog();
  ada.write("/wait start\n/propose vbi\n/words\n");
  ada.wait_for_line("Your proposal VBI is pending");
  EXPECT_THAT(teach({"lesson", "proposals"}), HasSubstr("vbi"));
  teach({"lesson", "approve", "VBI"});
  ada.wait_for_line("approved");
  teach({"lesson", "end"});

  start_tiles("dracones", small_dracones_deal);
  ada.wait_for_line("Free nouns");
  for (int mistake = 0; mistake < 3; ++mistake) {
    ada.write("draco bonae\n");
    ada.wait_for_line("Wrong");
  }
  teach({"lesson", "end"});
  EXPECT_THAT(teach({"lesson", "start", "dracones", "--weak-forms", "--lesson", "last", "--pupil", "Ada"}),
              ContainsRegex("dealt towards .*nom/3"));
}

TEST_F(ClassAdmin, APersonIsOfferedTheExportAndErasesAClassOnlyByItsName) {
  enrol("Ada");
  for (const auto& [answers, status] : {std::pair("no\ryes\r", 1), std::pair("~/7b.json\r7b\r", 0)}) {
    PseudoTerminal terminal(admin_command({"class", "erase", "7B"}));
    terminal.wait_for("Save its export first?");
    terminal.type(answers);
    EXPECT_EQ(terminal.wait_for_exit(), status) << terminal.screen();
  }
  EXPECT_THAT(read_file(home.path() / "7b.json").value_or(""), HasSubstr("Ada"));
  EXPECT_THAT(teach({"class", "list"}), HasSubstr("no class yet"));
}

TEST_F(ClassAdmin, EachClassCountsItsOwnLessonsAndAnEmptyOneHasNoReport) {
  enrol("Ada");
  teach({"lesson", "close"});
  teach({"class", "add", "9A"});
  teach({"lesson", "open", "9A"});
  EXPECT_THAT(teach({"lesson", "close"}), HasSubstr("Nobody joined it"));
  code = teach_for_json({"lesson", "open", "9A"}).at("code");
  Process bob(pupil("Bob"));
  bob.wait_for_line("You are in lesson");
  start_bog();
  teach({"lesson", "close"});
  EXPECT_THAT(teach({"report", "9A", "--lesson", "1"}),
              ContainsRegex("9A, lesson 1\n.*Lesson 1, activity 1: Bog.*Place +Pupil"));
  EXPECT_THAT(refusal_of({"report", "9A", "--lesson", "2"}), HasSubstr("Its last was lesson 1."));
}

}  // namespace
}  // namespace ludus::test
