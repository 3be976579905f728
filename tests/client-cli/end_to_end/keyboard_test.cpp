#include <fmt/format.h>

#include "tests/client-cli/end_to_end/fixture.hpp"

namespace ludus::test {
namespace {

using Keyboard = WithServer;

TEST_F(Keyboard, TheKeypadWorksAndUnknownKeysTypeNothing) {
  for (const char* kind : {"xterm", "tmux-256color", "screen"}) {
    PseudoTerminal terminal(client({"--name", kind}, {std::string("TERM=") + kind}));
    terminal.wait_for("Play alone");
    terminal.type("\x1bOr");  // 2
    terminal.wait_for("Bog, board size 4");
    terminal.type("\x1bOq\x1bOM");  // 1 and Enter
    terminal.wait_for("Your probe");
    // Ctrl-Left, and a key of no terminal, in the middle of the word.
    terminal.type("d\x1b[1;5Da\x1b[99;7~y\x1bOM");
    terminal.wait_for("DAY is ");
  }
}

TEST_F(Keyboard, ControlSDoesNotFreezeAndControlUAndWClear) {
  PseudoTerminal terminal(client({"--name", "Ada"}));
  terminal.wait_for("Play alone");
  terminal.type("p");
  terminal.wait_for("Your probe");
  terminal.type(
      "\x13xy\x15zz\x17"
      "day\r");
  terminal.wait_for("DAY is ");
}

TEST_F(Keyboard, AProbeTypedAfterOneEscTooManyIsPlayedAndChoosesNothing) {
  PseudoTerminal terminal(client({"--name", "Ada"}));
  terminal.wait_for("Play alone");
  terminal.type(fmt::format("{}p", keys::right));
  terminal.wait_for("Your probe");
  terminal.type(keys::escape);
  terminal.wait_for("Back to the game");
  terminal.type("quit\r");
  terminal.wait_for("QUIT");
  EXPECT_FALSE(terminal.shows("Back to the game"));
}

}  // namespace
}  // namespace ludus::test
