#include "tests/client-cli/end_to_end/verba_fixture.hpp"

namespace ludus::test {
namespace {

class VerbaOnScreen : public WithVerba {
 protected:
  // Waits for a word that has not been asked yet, and gives its meaning.
  std::string next_meaning(PseudoTerminal& terminal) {
    const auto on_card = [&] {
      return std::ranges::find_if(unasked_, [&](const auto& word) { return terminal.shows("  " + word.first + "  "); });
    };
    terminal.wait_until([&] { return on_card() != unasked_.end(); }, "a new question");
    return unasked_.extract(on_card()).mapped();
  }

 private:
  std::map<std::string, std::string> unasked_ = meanings;
};

TEST_F(VerbaOnScreen, IsTypedToAnEndingThatShowsWhatWasLearnt) {
  PseudoTerminal ada(client(on_orders({"--name", "Ada", "play", "verba", "answering=type", "questions=3"})));
  const std::string missed = next_meaning(ada);
  ada.type("国王");
  ada.wait_for("Your answer: 国王");
  ada.type("\r\r");
  ada.wait_for("You said    国王");
  ada.type(std::string(keys::down) + "\r");
  ada.type(next_meaning(ada) + "\r\r");
  ada.type(next_meaning(ada) + "\r");
  ada.wait_for("Once more");
  ada.wait_for("Streak 2");
  ada.type(missed + "\r");
  ada.wait_for("You knew 2 of 3 at once, and learnt 1 more.");
  ada.wait_for(missed + " (you said: 国王)");
  ada.type(std::string(keys::down) + "\r");
  ada.wait_for("Your words");
}

TEST_F(VerbaOnScreen, IsChosenByMouseAndHasHelp) {
  PseudoTerminal ada(client(on_orders({"--name", "Ada", "play", "verba"})));
  ada.click_on("  " + next_meaning(ada) + "  ");
  ada.wait_for("Question 2 of 5");
  ada.wait_for("Score 10");
  ada.type("?");
  ada.wait_for("How to play Verba");
}

TEST_F(VerbaOnScreen, IsOpenedFromTheFormWithItsGrammarLeftOpen) {
  PseudoTerminal ada(client({"--name", "Ada"}));
  ada.wait_for("5  Verba");
  ada.type("5");
  ada.wait_for("Verba, answer by choosing");
  ada.type("n");
  ada.wait_for("New room for Verba");
  ada.wait_for("Only watch");
  ada.type("\r");
  ada.wait_for("Start the game");
  ada.type("s");
  ada.wait_for("Question 1 of 20");
}

TEST_F(VerbaOnScreen, FollowsATeacherWhoLeads) {
  PseudoTerminal ada(pupil("Ada"));
  Process bob(pupil("Bob"));
  bob.wait_for_line("You are in lesson");
  ada.wait_for("You are in, as Ada.");
  teach(on_orders({"lesson", "start", "verba", "led=yes", "answering=type"}));
  ada.type(next_meaning(ada) + "\r");
  ada.wait_for("Your answer is in.");
  teach({"lesson", "pause"});
  ada.wait_for("The question is hidden.");
  teach({"lesson", "resume"});
  ada.wait_for("Your answer is in.");
  take_step();
  ada.wait_for("Right: +10 points.");
  take_step();
  ada.wait_for("Question 2 of 5");
}

}  // namespace
}  // namespace ludus::test
