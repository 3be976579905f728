#include <fmt/format.h>

#include <array>
#include <csignal>
#include <deque>

#include "common/files/files.hpp"
#include "tests/client-cli/end_to_end/fixture.hpp"

namespace ludus::test {
namespace {

class FullScreen : public WithServer {
 protected:
  // Ada opens a room for that length, the others join, and the game starts.
  std::deque<PseudoTerminal> start_game_of(const Strings& names, const std::string& length) const {
    std::deque<PseudoTerminal> players;
    PseudoTerminal& host = players.emplace_back(client({"--name", names.front()}));
    host.wait_for("Play alone");
    host.type("n" + length + "\r");
    host.wait_for("Start the game");
    const std::string code = room_code_in(host.screen());
    for (size_t i = 1; i < names.size(); ++i) {
      players.emplace_back(client({"join", code, "--name", names[i]})).wait_for("Waiting for");
    }
    host.type("s");
    for (PseudoTerminal& player : players) player.wait_for("EVEN");
    return players;
  }
};

TEST_F(FullScreen, ThreePlayersReachTheTopTenThroughAServerCrash) {
  set_targets("3", "see\ncat\ndog\n");
  const Strings names{"Ada", "Bob", "李小龍"};
  auto players = start_game_of(names, "3");
  for (size_t seat = 0; seat < 3; ++seat) {
    players[seat].wait_for("Your turn, " + names[seat]);
    players[seat].type("fix\r");
    players[seat].wait_for("FIX is EVEN");
  }

  server.kill();
  for (PseudoTerminal& player : players) player.wait_for("your seat is kept");
  server.start();
  for (PseudoTerminal& player : players) player.wait_for("Connected again");

  // Each tries the three words in turn, until one is their target.
  std::array<bool, 3> has_found{};
  for (const std::string word : {"SEE", "CAT", "DOG"}) {
    for (size_t seat = 0; seat < 3; ++seat) {
      if (has_found.at(seat)) continue;
      PseudoTerminal& player = players[seat];
      player.wait_for("Your turn");
      player.type(word + "\r");
      player.wait_until(
          [&] { return player.shows(word + " is EVEN") || player.shows("You found") || player.shows("Results of"); },
          "the answer");
      has_found.at(seat) = !player.shows(word + " is EVEN");
    }
  }
  for (size_t seat = 0; seat < 3; ++seat) {
    players[seat].wait_for(names[seat] + ", you entered the top ten");
    players[seat].wait_until([&] { return players[seat].shows("\n *"); }, "the marked row");
  }
  const std::string table = run(client({"top", "target-word-3", "--csv"})).output;
  for (const std::string& name : names) EXPECT_THAT(table, HasSubstr("," + name + ","));
  // Each played FIX once, and then found their word with the first, second or third try.
  for (const char* score : {",2,", ",3,", ",4,"}) EXPECT_THAT(table, HasSubstr(score));
}

TEST_F(FullScreen, GivingUpARankedGameSaysWhatItCosts) {
  auto players = start_game_of({"Ada"}, "3");
  players[0].type("*");
  players[0].wait_for("unranked at this length until you next");
}

TEST_F(FullScreen, ABadOptionIsNamedByItsLabelAndATurnThatRunsOutIsExplained) {
  PseudoTerminal ada(client({"--name", "Ada"}));
  ada.wait_for("Play alone");
  ada.type("n\t\t999\t\r");
  ada.wait_for("\"Seconds a turn\" must be");
  ada.type(
      "\x7f\x7f\x7f"
      "1\r");
  ada.wait_for("Start the game");
  ada.type("s");
  ada.wait_for("Ada ran out of time");
}

TEST_F(FullScreen, PupilsWhoShareALoginAreDifferentPlayers) {
  set_targets("3", "see\n");
  script("Ada", "play\nsee\nleave\n");
  set_targets("3", "see\n");
  PseudoTerminal terminal(client({}));
  terminal.wait_for("Ada ·");
  terminal.type("s");
  terminal.wait_for("What is your name?");
  terminal.type("Ben\rp");
  terminal.wait_for("Your turn, Ben");
  terminal.type("day\rsee\r");
  terminal.wait_for("Ben, you entered the top ten at number 2");
}

TEST_F(FullScreen, AProbeTypedInAnOutageIsPlayedOnce) {
  set_targets("3", "see\n");
  auto players = start_game_of({"Ada"}, "3");
  server.kill();
  players[0].wait_for("RECONNECTING");
  players[0].type("say\r");
  players[0].wait_for("SAY will be sent");
  server.start();
  players[0].wait_for("SAY is ODD");
  players[0].type("see\r");
  players[0].wait_for("found SEE in 2 probes");
}

TEST_F(FullScreen, AKilledClientGetsItsOwnSeatAndNotesBack) {
  auto players = start_game_of({"Ada", "Bartholomew the Great", "Cy"}, "6");
  players[1].type("\t6abZ\t");
  players[1].wait_for("· · C D E F G H I J K L M");
  players[1].wait_for("X Y[Z]");
  players[0].type("planet\r");
  players[1].type("garden\r");
  players[2].wait_for("GARDEN");
  EXPECT_FALSE(players[2].shows("[Z]"));

  players[1].signal(SIGKILL);
  players[1].wait_for_exit();
  players[0].wait_for("1 probe, away");
  PseudoTerminal again(client({}));
  again.wait_for("X Y[Z]");
  again.wait_for("PLANET");
  players[0].wait_until_gone("away");
}

TEST_F(FullScreen, TwoPeopleShareAKeyboardAndComeBackTogether) {
  set_targets("3", "see\nset\n");
  {
    PseudoTerminal keyboard(client({"--name", "Ada"}));
    keyboard.wait_for("Play alone");
    keyboard.type("kBob\r");
    keyboard.wait_for("Bob (this keyboard)");
    keyboard.type("s\tQ\t");
    keyboard.wait_for("[Q]");
    keyboard.type("day\r");
    keyboard.wait_for("Your turn, Bob");
    keyboard.wait_until_gone("[Q]");
  }
  PseudoTerminal keyboard(client({}));
  keyboard.wait_for("Your turn, Bob");
  keyboard.type("say\r");
  keyboard.wait_for("Bob: SAY is ODD");
  keyboard.wait_for("[Q]");
  keyboard.type("*y");
  keyboard.wait_for("gave up");
  keyboard.wait_for("Your turn, Bob");
  keyboard.type("*y");
  keyboard.wait_for("Results of room");
  keyboard.type("l");
  keyboard.wait_for("Play alone");
}

TEST_F(FullScreen, ANewPlayerPlaysReviewsSavesAndPlaysAgain) {
  set_targets("3", "see\n");
  PseudoTerminal ada(client({}));
  ada.wait_for("What is your name?");
  ada.type("Ada\r\r");
  ada.wait_for("Your turn, Ada");
  ada.type("qqq\r");
  ada.wait_for("not in the dictionary");
  ada.type("days\r");
  ada.wait_for("DAYS has 4 letters");
  ada.type("?");
  ada.wait_for("where the target is SEE");
  ada.type(fmt::format("?sx\x7fy{}a\r", keys::left));
  ada.wait_for("SAY is ODD");
  ada.type("*\rsee\r");  // Enter alone does not confirm giving up
  ada.wait_for("found SEE in 2 probes");

  ada.type("v");
  ada.wait_for("Best probe");
  const std::string erase_suggestion(40, '\x7f');
  ada.type("qts" + erase_suggestion + "~/game.txt\r");
  ada.wait_for("Saved the transcript");
  EXPECT_THAT(read_file(home.path() / "game.txt").value_or(""), HasSubstr("SAY"));
  ada.type("s" + erase_suggestion + "~/game.txt\r");
  ada.wait_for("There is already a file");
  ada.type(keys::escape);
  ada.wait_until_gone("Name a new file");

  EXPECT_EQ(admin({"clear-marks", "3"}).status, 0);
  ada.type("qr");
  ada.wait_for("0 probes");
}

TEST_F(FullScreen, TheHostSetsUpPausesAndEndsAGame) {
  PseudoTerminal host(client({"--name", "Ada"}));
  host.wait_for("Play alone");
  host.type("n\rchcer3");
  host.wait_for("hard");
  host.type(fmt::format("o{0}{0}{0}{0}{0}42\r", keys::down));
  host.wait_for("Unranked");
  EXPECT_FALSE(host.shows("easy"));

  PseudoTerminal watcher(client({"--name", "ada"}));
  watcher.wait_for("Play alone");
  watcher.type("r");
  watcher.wait_for("2/3");
  watcher.type("w");
  watcher.wait_for("is taken there");
  watcher.type("Wanda\r");
  host.wait_for("Watching: Wanda");

  host.type("s");
  watcher.wait_for("You are watching");
  for (const auto& [choice, effect] : {std::pair("2", "PAUSED"), std::pair("3y", "was stopped")}) {
    host.type(keys::escape);
    host.wait_for("Back to the game");
    host.type(choice);
    host.wait_until_gone("Back to the game");
    watcher.wait_for(effect);
  }
  host.wait_for("Reopen lobby");
  host.type("o");
  watcher.wait_for("Take a seat");
}

TEST_F(FullScreen, TopTensGoByBoardAndPeriod) {
  set_targets("4", "lamp\n");
  script("Bob", "play length=4\nlamp\n");
  PseudoTerminal ada(client({"--name", "Ada"}));
  ada.wait_for("Play alone");
  ada.type("t");
  ada.wait_for("No scores yet");
  ada.type(fmt::format("{}{}", keys::right, keys::down));
  ada.wait_for(", today");
  ada.wait_for("Bob");
}

TEST_F(FullScreen, TheMenuKeepsEachGamesChoiceThroughAGameAndARestart) {
  {
    PseudoTerminal ada(client({"--name", "Ada"}));
    ada.wait_for("Play alone");
    ada.type(fmt::format("4{0}{0}1n5\r", keys::right));
    ada.wait_for("Start the game");
    ada.type("l");
    ada.wait_for("Word length  < 5 >");
  }
  PseudoTerminal again(client({"--name", "Ada"}));
  again.wait_for("Word length  < 5 >");
  again.type("4");
  again.wait_for("Level  < 3 >");
}

TEST_F(FullScreen, ASecondProbeOutOfTurnReplacesTheFirst) {
  set_targets("3", "see\ncat\n");
  auto players = start_game_of({"Ada", "Bob"}, "3");
  players[1].type("fix\rmug\r");
  players[1].wait_for("MUG takes the place of FIX.");
  players[0].type("own\r");
  players[1].wait_for("MUG is EVEN");
  players[1].wait_until_gone("FIX");
}

TEST_F(FullScreen, TheProbesAreSavedInPlayAndHelpKeepsTheClockInSight) {
  set_targets("3", "see\ncat\n");
  auto players = start_game_of({"Ada", "Bob"}, "3");
  PseudoTerminal& ada = players[0];
  ada.type("?");
  ada.wait_for("Help · your turn, ");
  EXPECT_THAT(ada.screen(), testing::ContainsRegex("your turn, [01]:[0-9]+ left"));
  ada.type("?fix\r");
  ada.wait_for("FIX is EVEN");
  ada.type(keys::escape);
  ada.wait_for("5  Transcript");
  ada.type("5s\x15~/so-far.txt\r");
  ada.wait_for("Saved the transcript");
  EXPECT_THAT(read_file(home.path() / "so-far.txt").value_or(""), HasSubstr("Ada: 1 probe\n  1  FIX  even"));
}

TEST_F(FullScreen, TakingAKnownNameHidesNeitherPlayer) {
  script("Bob", "play targets=see\nsay\n");
  PseudoTerminal terminal(client({"--name", "Ada"}));
  terminal.wait_for("Play alone");
  terminal.type("mBob\r");
  terminal.wait_for("SAY");
  EXPECT_THAT(run(client({})).output, HasSubstr("Hello, Ada."));
}

TEST_F(FullScreen, ALatecomerIsToldOfTheSeatAndGetsIt) {
  Process ada(client({"--name", "Ada"}));
  ada.write("new\nstart\n");
  const std::string code = room_code_in(ada.wait_for_line("You are in room"));
  ada.wait_for_line("It is your turn");
  PseudoTerminal bob(client({"join", code, "--name", "Bob"}));
  bob.wait_for("No free seat");
  bob.type("y");
  bob.wait_for("You will have a seat in the next game.");
  ada.wait_for_line("Bob is waiting for a seat");
  ada.write("*\nagain\n");
  bob.wait_for("probe: ");
}

}  // namespace
}  // namespace ludus::test
