#include <csignal>

#include "tests/client-cli/end_to_end/homework_fixture.hpp"

namespace ludus::test {
namespace {

class HomeworkOnScreen : public WithCards {
 protected:
  // From the welcome screen.
  void sign_in(PseudoTerminal& terminal, const char* is_own) const {
    terminal.wait_for("What is your name?");
    terminal.type(adas_link + "\r");
    terminal.wait_for("Is this computer account your own?");
    terminal.type(is_own);
    terminal.wait_for("Ada Lovelace, 7B");
  }
};

TEST_F(HomeworkOnScreen, GoesFromTheCardToTheMarkThroughARestart) {
  set_bog("Λέξεις");
  PseudoTerminal ada(client({}));
  sign_in(ada, "\r");
  ada.wait_for("not started");
  ada.type("\r");
  ada.wait_for("Bog · Λέξεις");
  ada.type("vat\r");
  ada.wait_for("1 of 2");
  server.kill();
  ada.wait_for("RECONNECTING");
  server.start();
  ada.wait_for("Connected again.");
  ada.type(keys::escape);
  ada.wait_for("4  Leave, and finish it later");
  ada.type("4");
  ada.wait_for("So far you have 1 of 2");
  ada.type("\r");
  ada.wait_for("Bog · Λέξεις");
  ada.type("toil\r");
  ada.wait_for("Goal reached");
  ada.type("!y");
  ada.wait_for("Play again");
  EXPECT_FALSE(ada.shows("op ten")) << ada.screen();
  ada.type("l");
  ada.wait_for("Done.");
  EXPECT_EQ(stored(), "");
  ada.signal(SIGINT);
  ada.wait_for_exit();
  EXPECT_EQ(adas_devices(), 0);
}

TEST_F(HomeworkOnScreen, AWrongCodeCanBeMendedAndAReplacedCardClearsTheScreen) {
  PseudoTerminal ada(client({"--name", "Visitor"}));
  ada.wait_for("sign in with my card");
  ada.type("h" + adas_code + "2\ry");
  ada.wait_for("teacher");
  ada.type("\x7f\ry");
  ada.wait_for("Ada Lovelace, 7B");
  ada.type("p");
  ada.wait_for("Question 1");
  replace_adas_card();
  ada.wait_for("What is your name?");
  EXPECT_FALSE(ada.shows("Ada")) << ada.screen();
  EXPECT_THAT(stored(), Not(HasSubstr("Ada")));
}

TEST_F(HomeworkOnScreen, ThePageLeadsToTheLessonAndBackAndSignsOut) {
  PseudoTerminal ada(client({}));
  sign_in(ada, "y");
  ada.wait_for("Press J to join it.");
  ada.type("j");
  ada.wait_for("You are in, as Ada");
  teach({"lesson", "close"});
  ada.wait_for("No homework has been set.");
  ada.type("sy");
  ada.wait_for("What is your name?");
  ada.type(keys::escape);
  EXPECT_EQ(ada.wait_for_exit(), 0);
  EXPECT_EQ(adas_devices(), 0);
}

}  // namespace
}  // namespace ludus::test
