#include "tests/client-cli/end_to_end/verba_fixture.hpp"

namespace ludus::test {
namespace {

using testing::ContainsRegex;

class VerbaPlain : public WithVerba {
 protected:
  // Waits for the question with that title, and gives the meaning of its word.
  std::string meaning_asked(Process& player, const std::string& title) const {
    player.wait_for_line(title);
    return meanings.at(player.wait_for_line(""));
  }

  void answer_all(Process& player) const {
    for (int number = 1; number <= 5; ++number)
      player.write(meaning_asked(player, fmt::format("Question {} of 5", number)) + "\n");
  }
};

TEST_F(VerbaPlain, AMeaningIsNeverRunAsACommand) {
  for (const char* answering : {"answering=type", "answering=choose"}) {
    Process ada(client(on_orders({"--name", "Ada", "play", "verba", answering})));
    answer_all(ada);
    ada.wait_for_line("You knew 5 of 5 at once. Your best streak was 5.");
    ada.write("again\nquit\n/quit\n");
    ada.wait_for_line("again was not played. For the command, type /again");
    ada.wait_for_line("quit was not played");
    EXPECT_EQ(ada.wait(), 0);
  }
}

TEST_F(VerbaPlain, AQuestionThatIsNotKnownComesBackUntilItIsLearnt) {
  Process ada(client(on_orders({"--name", "Ada", "play", "verba", "answering=type", "questions=1"})));
  const std::string meaning = meaning_asked(ada, "Question 1 of 1");
  ada.write("look it up\n");
  ada.wait_for_line("Not quite.");
  ada.wait_for_line(meaning);
  EXPECT_EQ(meaning_asked(ada, "Once more"), meaning);
  ada.write("/skip\n");
  ada.wait_for_line("No answer.");
  ada.write(meaning_asked(ada, "Once more") + "\n/review\n");
  ada.wait_for_line("You knew 0 of 1 at once, and learnt 1 more.");
  ada.wait_for_line(meaning + " (you said: look it up)");
  ada.wait_for_line("(missed by 1 of 1)");
}

TEST_F(VerbaPlain, AFormThatIsMissedIsToldInItsTable) {
  EXPECT_THAT(script("Ada", "play verba answering=type kinds=form cases=gen,dat seed=1\n-\n"),
              AllOf(HasSubstr("The answer for"), ContainsRegex("Its table.*\\(this one\\)")));
}

TEST_F(VerbaPlain, SettingsAreThoseOfRoomsAndTheTopTensHaveTheGame) {
  EXPECT_THAT(script("Ada", "play verba led=yes\noptions verba\n"),
              AllOf(HasSubstr("There is no option \"led\""), HasSubstr("Option tenses"), Not(HasSubstr("Option led"))));
  EXPECT_THAT(run(client({"top"})).output, HasSubstr("Verba"));
  const Finished unknown = run(client({"play", "verb"}));
  EXPECT_EQ(unknown.status, 1);
  EXPECT_THAT(unknown.errors, AllOf(HasSubstr("There is no game \"verb\""), HasSubstr("verba")));
}

TEST_F(VerbaPlain, ARaceTellsNobodyWhoWasLastAndTheReportHasItsWords) {
  Process ada(pupil("Ada"));
  Process bob(pupil("Bob"));
  for (Process* player : {&ada, &bob}) player->wait_for_line("You are in lesson");
  teach(on_orders({"lesson", "start", "verba", "answering=type"}));
  bob.wait_for_line("Question 1 of 5");
  bob.write("elephant\n/giveup\n");
  bob.wait_for_line("Bob gave up");
  answer_all(ada);
  for (Process* player : {&ada, &bob}) player->wait_for_line("In place 1, Ada scored 50 points.");
  for (Process* player : {&ada, &bob}) player->wait_for_line("starts the next game");
  EXPECT_THAT(ada.output(), Not(HasSubstr("Bob gave up")));
  EXPECT_THAT(bob.output(), Not(HasSubstr("place 2")));
  EXPECT_THAT(teach({"report"}), AllOf(HasSubstr("5 right and 1 wrong"), HasSubstr("taken for \"elephant\" (1 time)")));
}

TEST_F(VerbaPlain, InALedGameTheVerdictWaitsForTheRevealAndAScriptForTheNextQuestion) {
  Process ada(pupil("Ada"));
  Process bob(pupil("Bob"));
  for (Process* player : {&ada, &bob}) player->wait_for_line("You are in lesson");
  EXPECT_THAT(teach(on_orders({"lesson", "start", "verba", "led=yes", "answering=type"})), HasSubstr("in a browser"));
  ada.write(meaning_asked(ada, "Question 1 of 5") + "\nelephant\n");
  ada.wait_for_line("Your answer is in.");
  EXPECT_THAT(teach({"lesson", "status"}), HasSubstr("Question 1 of 5: 1 of 2 answered."));
  take_step();
  ada.wait_for_line("Right: +10 points.");
  bob.wait_for_line("No answer");
  take_step();
  ada.wait_for_line("Question 2 of 5");
  ada.wait_for_line("Your answer is in.");
  bob.write(meaning_asked(bob, "Question 2 of 5") + "\n");
  bob.wait_for_line("Right");
  ada.wait_for_line("Not quite");
}

TEST_F(VerbaPlain, APupilIsToldTheirTeamAndATeacherSeesIt) {
  Process ada(pupil("Ada"));
  ada.wait_for_line("You are in lesson");
  const auto change_lesson = [&](const char* change) {
    return http_json(server.port(), "PATCH", "/api/v1/lessons/" + code, change, ServerProcess::admin_token);
  };
  change_lesson(R"({"teams": 2})");
  const std::string told = ada.wait_for_line("You are in team");
  start_bog();
  ada.wait_for_line(told);
  EXPECT_THAT(teach({"lesson", "status"}), AllOf(ContainsRegex("Pupil +Team"), HasSubstr("Teams: ")));
  change_lesson(R"({"together": true})");
  ada.wait_for_line("The whole class works together");
  ada.write("/players\n");
  ada.wait_for_line("The standings are hidden");
  EXPECT_THAT(teach({"lesson", "status"}), HasSubstr("The class's goal: 0 of"));
}

}  // namespace
}  // namespace ludus::test
