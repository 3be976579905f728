#include <fmt/format.h>

#include "tests/client-cli/end_to_end/fixture.hpp"
#include "tests/e2e/wire.hpp"

namespace ludus::test {
namespace {

using BogScreen = WithServer;

TEST_F(BogScreen, ALonePlayerTypesPausesFinishesAndLooksBack) {
  PseudoTerminal ada(client({"bog", "-t0", example_board}, {"USER=ada", "NO_COLOR=1"}));
  ada.wait_for("No time limit");
  ada.type("vatx");
  ada.wait_for("No path after VAT");
  ada.wait_for("╔2════╗ ╔3════╗ ┌─────┐");
  EXPECT_FALSE(ada.shows_colour());
  ada.type(fmt::format("\x7f debt{}i\rab acdt to", keys::left));
  ada.wait_for("Is it a real word?");
  ada.wait_for("too short");
  ada.type("\tol\r");
  ada.wait_for("3 words, 4 points");
  ada.wait_for("pending");

  ada.type("=");
  ada.wait_for("The board is hidden.");
  ada.wait_until_gone("│  W  │");
  ada.type("!y");
  ada.wait_for("Common words missed: BRACED");
  ada.type("wtool");
  ada.wait_for("ada found it.");
  ada.type(keys::escape);
  ada.wait_until_gone("Search:");
  ada.type(keys::escape);
  ada.wait_for("Rematch");
  ada.type("r");
  ada.wait_for("0 words, 0 points");
  ada.wait_for("No time limit");
  ada.type(keys::escape);
  ada.wait_for("Finish now, and keep my score");
  ada.type("2y");
  ada.wait_for("Statistics");
  ada.type("s");
  ada.wait_for("In 2 rounds, ada found 3 of");
}

TEST_F(BogScreen, AWordTypedAfterOneEscTooManyIsPlayedAndChoosesNothing) {
  PseudoTerminal ada(client({"bog", "-t0", "guyxlayxxxxxxxxx"}));
  ada.wait_for("Your word");
  ada.type(keys::escape);
  ada.wait_for("Number choose at once");
  ada.type("guy lay ");
  ada.wait_for("2 words, 2 points");
}

TEST_F(BogScreen, ATeachersApprovalShowsDuringTheRound) {
  PseudoTerminal ada(client({"bog", "-t0", example_board}));
  ada.wait_for("Your word");
  ada.type("acdt\r");
  ada.wait_for("Is it a real word?");
  ada.type("\t");
  ada.wait_for("ACDT waits for the teacher");
  EXPECT_EQ(run(client({"admin", "--token", ServerProcess::admin_token, "proposals", "approve", "acdt"})).status, 0);
  ada.wait_for("The teacher has approved ACDT.");
  ada.wait_for("approved 1");
}

TEST_F(BogScreen, WordsTypedInAnOutageCountOnce) {
  PseudoTerminal ada(client({"bog", "-t3600", example_board}));
  ada.wait_for("Your word");
  server.kill();
  ada.wait_for("RECONNECTING");
  ada.type("vat debit tool ");
  ada.wait_for("3 words will be sent once you are connected");
  server.start();
  ada.wait_for("3 words, 4 points");
  ada.wait_for(" left ");
  EXPECT_FALSE(ada.shows("Refused"));
}

TEST_F(BogScreen, LettersAfterTheEndAreNotCommands) {
  WirePlayer teacher(server.port(), {{"name", "Teacher"}});
  const std::string code = teacher.request("room.create", {{"game", "bog"}, {"watch", true}}).at("room");
  PseudoTerminal ada(client({"join", code, "--name", "Ada"}));
  ada.wait_for("Waiting for Teacher");
  teacher.request("room.start");
  ada.wait_for("Your word");
  ada.type("e");
  ada.wait_for("Your word: E");
  teacher.request("room.end");
  ada.wait_for("Results of room");
  ada.type("qual\r");
  ada.wait_for("typing does nothing now");
  ada.type(fmt::format("{}\r", keys::down));
  ada.wait_for("Players of room");
}

TEST_F(BogScreen, TheFormTakesALargeBoardAndOthersWaitAndWatch) {
  PseudoTerminal ada(client({"--name", "Ada"}));
  ada.wait_for("Play alone");
  ada.type("\t?");
  ada.wait_for("VAT starts at the V");
  ada.type(fmt::format("?n\t\t0{0}{0}{0}{0}{0}qites reovb ioatw lnmpe asdrg\r", keys::up));
  ada.wait_for("has 25 letters, but size 4 needs 16");
  ada.type("\t\t\t5\r");
  ada.wait_for("Bog, 5 × 5, untimed");
  const std::string code = room_code_in(ada.screen());
  PseudoTerminal bob(client({"join", code, "--name", "Bob"}));
  PseudoTerminal wanda(client({"join", code, "--watch", "--name", "Wanda"}));
  for (PseudoTerminal* guest : {&bob, &wanda}) guest->wait_for("Waiting for Ada");
  ada.type("s");
  bob.wait_for("Your word");
  bob.type("quite !y");
  bob.wait_for("You scored 2 points with 1 word. The others play on.");
  wanda.wait_for("done  1");
  wanda.wait_for("│  Qu │");
  ada.wait_for("done  1");
  ada.type("!y");
  wanda.wait_for("Results of room");
  wanda.type("p\r");
  wanda.wait_for("[Bob 1]");
  wanda.wait_for("+QUITE");
}

TEST_F(BogScreen, ARankedRoundEntersTheTopTen) {
  PseudoTerminal ada(client({"--name", "Ada"}));
  ada.wait_for("Play alone");
  ada.type("2n\r");
  ada.wait_for("Ranked");
  WirePlayer watcher(server.port(), {{"name", "Wanda"}});
  watcher.request("room.join", {{"room", room_code_in(ada.screen())}, {"watch", true}});
  ada.type("s");
  watcher.wait_for("/phase", "playing");

  // The board is the server's own, and a round on a copy of it, on another server, tells what it holds.
  std::string board;
  for (const Json& row : watcher.view.at("state").at("board")) {
    for (const Json& face : row) board += face.get<std::string>().front();
  }
  ServerProcess elsewhere;
  WirePlayer solver(elsewhere.port(), {{"name", "Sol"}});
  solver.request("room.create", {{"game", "bog"}, {"options", {{"board", board}}}});
  solver.request("room.start");
  solver.request("room.end");
  ada.wait_for("Your word");
  ada.type(solver.view.at("state").at("solution").at(0).at("word").get<std::string>() + " !y");
  ada.wait_for("Ada, you entered the top ten at number 1!");
  ada.wait_for("Top ten: Bog, 4 by 4");
  ada.wait_for("\n *");
}

TEST_F(BogScreen, ARefusedQuickStartEndsWithItsCause) {
  ServerProcess full({"--max-rooms", "1"});
  EXPECT_EQ(run(ludus({"--server", full.url(), "--name", "Bob"}), "new\n").status, 0);
  PseudoTerminal ada(ludus({"bog", "--server", full.url(), "--name", "Ada"}));
  EXPECT_EQ(ada.wait_for_exit(), 1);
  EXPECT_TRUE(ada.shows("ludus: ") && ada.shows_normal_screen()) << ada.screen();
}

TEST_F(BogScreen, APauseThatCostsTheRankingIsAskedAbout) {
  PseudoTerminal ada(client({"bog"}));
  ada.wait_for("Your word");
  ada.type("=");
  ada.wait_for("A pause makes your game unranked.");
  ada.type("y");
  ada.wait_for("The board is hidden.");
}

TEST_F(BogScreen, ALatinWordIsTracedWithVOrUAndExplained) {
  PseudoTerminal ada(client({"bog", "-t0", "--language", "latin", "amortisevandlcem"}));
  ada.wait_for("U/V");
  ada.type("vītx");
  ada.wait_for("No path after VIT");
  ada.type(
      "\x7f"
      "a\r");
  ada.wait_for("VITA scores 1 point. vīta, vītae, f.: life");
  ada.type("!y");
  ada.wait_for("Rematch");
  ada.type("wuitam");
  ada.wait_for("accusative singular");
}

TEST_F(BogScreen, TheMenuAndTheFormOfferLatin) {
  PseudoTerminal ada(client({"--name", "Ada"}));
  ada.wait_for("Play alone");
  ada.type("2l");
  ada.wait_for("Bog, board size 4, Latin");
  ada.type("n");
  ada.wait_for("Vocabulary");
  ada.type(fmt::format("{}e", keys::down));
  ada.wait_until_gone("Vocabulary");
  ada.type("l\r");
  ada.wait_for("Start the game");
  ada.wait_for("Latin");
}

}  // namespace
}  // namespace ludus::test
