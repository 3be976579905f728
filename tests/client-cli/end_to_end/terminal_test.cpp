#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>

#include "tests/client-cli/end_to_end/fixture.hpp"

namespace ludus::test {
namespace {

using Terminal = WithServer;

TEST_F(Terminal, IsRestoredAfterEverySignal) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT}) {
    PseudoTerminal terminal(client({"--name", "Ada"}));
    terminal.wait_for("Play alone");
    EXPECT_FALSE(terminal.has_original_modes() || terminal.shows_normal_screen());
    terminal.signal(number);
    EXPECT_EQ(terminal.wait_for_exit(), 128 + number) << terminal.screen();
    EXPECT_TRUE(terminal.has_original_modes() && terminal.shows_normal_screen()) << "signal " << number;
  }
}

TEST_F(Terminal, QuittingRestoresItAndKeepsTheSeat) {
  PseudoTerminal terminal(client({"--name", "Ada"}));
  terminal.wait_for("Play alone");
  terminal.type("p");
  terminal.wait_for("Your turn");
  terminal.type(keys::escape);
  terminal.wait_for("7  Quit, and keep my seat");
  terminal.type("7");
  EXPECT_EQ(terminal.wait_for_exit(), 0);
  EXPECT_TRUE(terminal.has_original_modes() && terminal.shows_normal_screen());
  EXPECT_THAT(terminal.screen(), HasSubstr("is kept"));
  EXPECT_THAT(script("Ada", ""), HasSubstr("It is your turn, Ada."));
}

TEST_F(Terminal, IsRestoredWhenThePlayerConnectsElsewhere) {
  PseudoTerminal terminal(client({"--name", "Ada"}));
  terminal.wait_for("Play alone");
  terminal.type("p");
  terminal.wait_for("Your turn");
  const TempFolder other_home;
  std::filesystem::copy(home.path(), other_home.path(), std::filesystem::copy_options::recursive);
  EXPECT_THAT(run(client({}, {"HOME=" + other_home.path().string()})).output, HasSubstr("It is your turn, Ada."));
  EXPECT_EQ(terminal.wait_for_exit(), 1);
  EXPECT_TRUE(terminal.has_original_modes() && terminal.shows_normal_screen());
  EXPECT_THAT(terminal.screen(), HasSubstr("connected from somewhere else"));
}

TEST_F(Terminal, IsHandedToTheShellOnControlZ) {
  Command shell = client({"--name", "Ada"}, {"PS1=prompt:"});
  const std::string command_line = fmt::format("'{}'\r", fmt::join(shell.arguments, "' '"));
  shell.arguments = {"/bin/bash", "--norc", "--noediting", "-i"};
  PseudoTerminal terminal(shell);
  terminal.type(command_line);
  terminal.wait_for("Play alone");
  terminal.type("\x1a");
  terminal.wait_for("Stopped");
  EXPECT_TRUE(terminal.shows_normal_screen());
  terminal.type("fg\r");
  terminal.wait_for("Play alone");
  terminal.type("t");
  terminal.wait_for("No scores yet");
  terminal.type("\x03");
  terminal.wait_until([&] { return terminal.shows_normal_screen(); }, "the shell");
}

TEST_F(Terminal, TheClientEndsWhenItGoesAway) {
  PseudoTerminal terminal(client({"--name", "Ada"}));
  terminal.wait_for("Play alone");
  terminal.hang_up();
  EXPECT_EQ(terminal.wait_for_exit(), 128 + SIGHUP);
}

TEST_F(Terminal, AResizeKeepsTheGameAndTheTypedWord) {
  PseudoTerminal terminal(client({"--name", "Ada"}));
  terminal.wait_for("Play alone");
  terminal.type("pda");
  terminal.wait_for("D A _");
  terminal.resize(40, 10);
  terminal.wait_for("too small");
  terminal.resize(120, 40);
  terminal.wait_for("D A _");
  terminal.wait_for("Tab notes");
  const std::string screen = terminal.screen();
  EXPECT_EQ(std::ranges::count(screen.substr(0, screen.find("Tab notes")), '\n'), 39);
}

TEST_F(Terminal, HasColourUnlessToldNotTo) {
  for (const bool wanted : {true, false}) {
    PseudoTerminal terminal(client({"--name", "Ada"}, {wanted ? "NO_COLOR=" : "NO_COLOR=1"}));
    terminal.wait_for("> P  Play alone");
    EXPECT_EQ(terminal.shows_colour(), wanted);
  }
}

TEST_F(Terminal, GetsOnlyAsciiInTheCLocale) {
  PseudoTerminal terminal(client({}, {"LC_ALL=C"}));
  terminal.wait_for("What is your name?");
  terminal.type("Zoë\rp");
  terminal.wait_for("Your turn, Zo?");
  terminal.wait_for("-----");
  EXPECT_TRUE(std::ranges::all_of(terminal.raw_output(), [](unsigned char byte) { return byte < 0x80; }));
  EXPECT_THAT(run(client({"--name", "Bob"}), "watch " + room_code_in(terminal.screen())).output, HasSubstr("Zoë."));
}

TEST_F(Terminal, OneThatCannotDrawGetsPlainMode) {
  for (const char* kind : {"TERM=dumb", "TERM=no-such-terminal", "TERM="}) {
    PseudoTerminal terminal(client({"--name", "Ada"}, {kind}));
    terminal.wait_for("Hello, Ada.");
    terminal.type("quit\r");
    EXPECT_EQ(terminal.wait_for_exit(), 0);
    EXPECT_THAT(terminal.raw_output(), Not(HasSubstr("\x1b")));
  }
}

}  // namespace
}  // namespace ludus::test
