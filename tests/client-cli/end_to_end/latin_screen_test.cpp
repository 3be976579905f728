#include <csignal>

#include "tests/client-cli/end_to_end/latin_fixture.hpp"

namespace ludus::test {
namespace {

using testing::ContainsRegex;

class LatinScreen : public WithLatinGames {
 protected:
  PseudoTerminal& play_in(const std::string& code, Strings environment = {}) {
    terminal.emplace(client({"join", code, "--name", "Ada"}, std::move(environment)));
    terminal->wait_for("Waiting for Teacher");
    EXPECT_FALSE(terminal->reports_mouse());
    teacher.request("room.start");
    terminal->wait_for("no more matches");
    return *terminal;
  }

  std::optional<PseudoTerminal> terminal;
};

TEST_F(LatinScreen, DraconesIsClearedByKeyboardAndEndsWithTheMistakes) {
  PseudoTerminal& ada = play_in(open_room("dracones", small_dracones_deal));
  ada.type("ab");
  ada.wait_for("Enter closes");
  EXPECT_THAT(ada.screen(), ContainsRegex("Wrong: -20 points.*nominative.*feminine"));
  // The second pair is typed before its noun has been uncovered.
  ada.type("acabde");
  ada.wait_for("go on to the results");
  EXPECT_THAT(ada.screen(), ContainsRegex("Ada cleared the table.*You made 1 mistake.*a wrong pair.*dracō.*bonae"));
  ada.type("\rv");
  ada.wait_for("gender in 1 mistake");
}

TEST_F(LatinScreen, ParimparIsClearedByMouse) {
  PseudoTerminal& ada = play_in(open_room("parimpar", small_parimpar_deal));
  ada.click_on("habet", PseudoTerminal::right_button);
  ada.wait_for("habēre");
  ada.click_on("Enter closes");
  ada.wait_until_gone("habēre");
  ada.click_on("no more matches");
  ada.wait_for("Wrong: -5 points");
  for (const char* word : {"vēnī", "vīdistī", "vīcit"}) ada.click_on(word);
  ada.wait_for("Right: +");
  for (const char* word : {"amō", " es ", "habet"}) ada.click_on(word);
  ada.click_on("go on to the results");
  ada.click_on("Leave room");
  ada.wait_for("Play alone");
  EXPECT_FALSE(ada.reports_mouse());
}

TEST_F(LatinScreen, EachKindOfTerminalHasItsClicksReadInOrder) {
  for (const char* kind : {"TERM=xterm", "TERM=tmux-256color", "TERM=screen"}) {
    PseudoTerminal& ada = play_in(open_room("parimpar", small_parimpar_deal), {kind});
    ada.click_on("habet", PseudoTerminal::right_button);
    ada.click_on("Enter closes");
    ada.wait_until_gone("Enter closes");
    for (const char* word : {"vēnī", "vīdistī", "vīcit"}) ada.click_on(word);
    ada.wait_for("Right");
    for (const char* word : {"amō", " es ", "habet"}) ada.click_on(word);
    ada.click_on("Leave room");
    ada.wait_for("Play alone");
  }
}

TEST_F(LatinScreen, TheWheelScrollsAndABrokenMouseReportMeansNothing) {
  PseudoTerminal& ada = play_in(open_room("dracones", small_dracones_deal), {"TERM=xterm"});
  ada.type("\x1b[<0;5;5m\x1b[<0;5M?");
  ada.wait_for("How to play Dracones");
  ada.type("\x1b[<65;5;5M");
  ada.wait_until_gone("How to play Dracones");
}

TEST_F(LatinScreen, ACrashGivesTheMouseBackAndTheCLocaleKeepsLongVowels) {
  PseudoTerminal& ada = play_in(open_room("dracones", small_dracones_deal), {"LC_ALL=C"});
  ada.wait_for("perIculOsus");
  EXPECT_TRUE(ada.reports_mouse());
  ada.signal(SIGABRT);
  ada.wait_for_exit();
  EXPECT_FALSE(ada.reports_mouse());
}

TEST_F(LatinScreen, WhoeverFinishesARaceFirstReadsTheirMistakesAndCanLeave) {
  PseudoTerminal& ada = play_in(open_room("dracones", small_dracones_deal, false));
  ada.wait_for("Teacher 0 (6 left)");
  ada.type("abacabde");
  ada.wait_for("Mistake 1");
  EXPECT_THAT(ada.screen(), ContainsRegex("The others play on.*Place 1 of 2"));
  ada.type(keys::escape);
  ada.click_on("Leave the room");
  ada.wait_for("Play alone");
  teacher.wait_for("/results/0/outcome", "finished");
}

TEST_F(LatinScreen, ALevelIsSavedLockedAndPlayed) {
  PseudoTerminal ada(client({"--name", "Ada"}));
  ada.wait_for("Play alone");
  ada.type("4e");
  ada.wait_for("A free slot");
  // The future alone, in the subjunctive alone.
  ada.type(fmt::format("\rMine{0} {1}{1} {0} {1} \r", keys::down, keys::right));
  ada.wait_for("drop that");
  ada.type(fmt::format("{} {} \r", keys::up, keys::left));
  ada.wait_for("Level 8 is saved");
  ada.type("lry");
  ada.wait_for("Unlock it");
  ada.type("p");
  ada.wait_for("< 8: Mine (your own, locked) >");
  ada.type("\rs");
  ada.wait_for("Mine: imperfect; subjunctive");
}

TEST_F(LatinScreen, APastedListIsMendedStoredAndPlayed) {
  PseudoTerminal ada(teachers_client());
  ada.wait_for("Play alone");
  ada.type(fmt::format("3n{0}{0}{0}{0}p\r", keys::down));
  ada.wait_for("Paste or type your words");
  ada.type(forty_entries("\r\n") +
           "mīles, mīlit\x04"
           "Caput IV/2\r");
  ada.wait_for("use the list");
  EXPECT_THAT(ada.screen(), ContainsRegex("15 nouns, 10 adjectives and 15 verbs.*Line 41, \"mīles, mīlit\""));
  ada.type("mis, m.\x04\r");
  ada.wait_for("16 nouns");
  ada.type("\r");
  ada.wait_for("< Caput IV/2 >");
  ada.type("\r");
  ada.wait_for("the list \"Caput IV/2\"");
  ada.type("s");
  ada.wait_for("68 tiles left");
}

TEST_F(LatinScreen, AFileIsOpenedInItsEncodingAndItsSuggestionsAreConfirmed) {
  write_file("mine.txt",
             "taeda, taedae, f.\tfl\xE9"
             "au\nlatrare\taboyer\nsed\tmais\n");
  PseudoTerminal ada(teachers_client());
  ada.wait_for("Play alone");
  ada.type("3l\x0f~/mine.txt\r");
  ada.wait_for("encoding=NAME");
  ada.type("\r\x0f~/mine.txt encoding=windows-1252\r");
  ada.wait_for("fléau");
  ada.type("\x04\r");
  ada.wait_for("confirm the suggestions");
  EXPECT_THAT(ada.screen(), ContainsRegex("0 verbs and 1 other word.*Suggestion:"));
  ada.type("c");
  ada.wait_for("1 verb and 1 other word");
  ada.type("m\x04\x15mine columns=entry\r");
  ada.wait_for("Column 2: ignored");
}

TEST_F(LatinScreen, TheFormNamesAListsChaptersAndPlaysThoseThatAreTyped) {
  write_file("Liber.txt", three_chapters());
  PseudoTerminal ada(teachers_client());
  ada.wait_for("Play alone");
  ada.type(fmt::format("3n{0}{0}{0}{0}p\r\x0f~/Liber.txt\r\x04\r", keys::down));
  ada.wait_for("use the list");
  ada.type(fmt::format("\r{}", keys::down));
  ada.wait_for("chapters 1 to 3.");
  ada.type("1 to 2\r");
  ada.wait_for("chapters 1 and 2");
  ada.type("s");
  ada.wait_for("68 tiles left");
}

TEST_F(LatinScreen, APupilIsToldWhoAddsLists) {
  PseudoTerminal ada(client({"--name", "Ada"}));
  ada.wait_for("Play alone");
  ada.type("3l");
  ada.wait_for("only the teacher can add word lists");
  EXPECT_TRUE(ada.shows("Play alone"));
}

TEST_F(LatinScreen, ALevelIsSavedOverOnesOwnOnlyAfterAYes) {
  script("Ada", "levels save 3 name=Precious tenses=impf\n");
  PseudoTerminal ada(client({"--name", "Ada"}));
  ada.wait_for("Play alone");
  ada.type("4e");
  ada.wait_for("Precious");
  ada.type(fmt::format("\rOther{}3\r", keys::up));
  ada.wait_for("Slot 3 holds Precious");
  ada.type("n");
  ada.wait_until_gone("Slot 3 holds");
  EXPECT_TRUE(ada.shows("Edit level 8"));
  ada.type("\ry");
  ada.wait_for("Level 3 is saved");
}

TEST_F(LatinScreen, AStoredListIsReopenedAndItsChangesAreNotDroppedUnasked) {
  run(teachers_client(), "paste Kings\nrēx, rēgis, m.\n.\n");
  PseudoTerminal ada(teachers_client());
  ada.wait_for("Play alone");
  ada.type("3l");
  ada.wait_for("Stored: Kings.");
  ada.type("\x0fkings\r");
  ada.wait_for("1  rēx, rēgis, m.");
  ada.type(fmt::format(" - king{}", keys::escape));
  ada.wait_for("Leave anyway?");
}

}  // namespace
}  // namespace ludus::test
