#include "tests/client-cli/end_to_end/latin_fixture.hpp"

namespace ludus::test {
namespace {

using testing::ContainsRegex;

using LatinPlain = WithLatinGames;

TEST_F(LatinPlain, AScriptClearsDracones) {
  const std::string deal = write_file("deal.json", small_dracones_deal);
  EXPECT_THAT(script("Ada", "play dracones tiles=" + deal +
                                "\n/board\n/done\nhint draco\ndraco bonae\nDRACO, periculosus\n\npuellae bonae\n"
                                "praemium praemium\nreview\n"),
              ContainsRegex(
                  "Free nouns: [0-9]+ dracō\\..*dracō \\(free noun, column 1, height 2\\).*cannot be finished early.*"
                  "Hint: -3 points.*dragon.*Wrong: -20 points.*Right: \\+80 points.*Newly free nouns: [0-9]+ puellae.*"
                  "Right: \\+100 points.*Ada cleared the table.*Mistake 1, at.*gender in 1 mistake"));
}

TEST_F(LatinPlain, AScriptClearsParimparWithHelp) {
  const std::string deal = write_file("deal.json", small_parimpar_deal);
  EXPECT_THAT(
      script("Ada", "play parimpar level=2 tiles=" + deal + "\n/nomore\n/nomore\nveni vidisti vicit\namo es habet\n"),
      ContainsRegex("vēnī \\(blue\\).*Wrong: -5 points.*Help: -10 points.*Help says that one group has.*"
                    "Ada cleared the table.*a wrong \"no more matches\""));
}

TEST_F(LatinPlain, AtASharedTableAPlayerHearsWhatTheOthersTake) {
  Process ada(
      client({"join", open_room("parimpar", small_parimpar_deal, false, {{"table", "shared"}}), "--name", "Ada"}));
  ada.wait_for_line("Waiting for Teacher");
  teacher.request("room.start");
  ada.wait_for_line("On the table");
  Json group = Json::array();
  for (const Json& tile : teacher.view.at("state").at("tiles")) {
    if (tile.at("place") < 3) group.push_back(tile.at("id"));
  }
  teacher.request("game.act", {{"action", {{"type", "group"}, {"tiles", group}}}, {"key", 1}});
  EXPECT_THAT(ada.wait_for_line("Taken:"), HasSubstr("vīcit (red)"));
  ada.write("amo es habet\n");
  EXPECT_THAT(ada.wait_for_line("Ada helped to clear"), HasSubstr("In place 1"));
}

TEST_F(LatinPlain, LevelsAreSavedLockedAndReset) {
  EXPECT_THAT(
      script("Ada",
             "levels save 3 name=Old times tenses=impf,plup\nlevels lock 3\nlevels reset 3\nnew parimpar level=3\n"
             "levels unlock 3\nlevels reset 3\n"),
      ContainsRegex(
          "Slot 3: Old times \\(your own\\). Imperfect and pluperfect.*your own, locked.*\n[^\n]*lock[^\n]*\n.*"
          "own level \"Old times\".*Slot 3: Level 3"));
}

TEST_F(LatinPlain, ListsArePastedLoadedAndChosen) {
  const std::string file = write_file("one, two.txt", "rēx, rēgis, m.\n");
  const Finished finished =
      run(teachers_client(), "paste Nothing\n\nx, y, z, q, r, s\n.\nload " + file +
                                 "\nplay parimpar vocabulary=one, two\nnew parimpar\npaste Caput IV\n" +
                                 forty_entries("\r\n") + ".\nlists\nstart\n");
  EXPECT_THAT(
      finished.output,
      ContainsRegex("was not stored.*Line 2.*\"one, two\" is stored: 1 noun.*To play it[^\n]*\n[^\n]*too small for.*"
                    "Parimpar, level 1, the list \"Caput IV\".*\"Caput IV\" has 15 nouns.*On the table"));
}

TEST_F(LatinPlain, AListIsPlayedByChapter) {
  const std::string file = write_file("book.txt", three_chapters());
  EXPECT_THAT(run(teachers_client(),
                  "load " + file +
                      "\nplay parimpar vocabulary=book chapters=9\n"
                      "new parimpar vocabulary=book chapters=1, 3\noptions chapters=1 to 3 macrons=no\nstart\n")
                  .output,
              ContainsRegex("in chapters 1 to 3.*To play it[^\n]*\n[^\n]*9.*\"book\", chapters 1 and 3.*"
                            "\"book\", chapters 1 to 3, no macrons.*On the table"));
}

TEST_F(LatinPlain, AFileIsLoadedWithItsSettings) {
  const std::string file = write_file("mine.txt",
                                      "taeda, taedae, f.\tx\tfl\xE9"
                                      "au\nlatrare\ty\taboyer\n");
  const std::string load = "load " + file + " My words ";
  EXPECT_THAT(
      run(teachers_client(), load + "\n" + load + "encoding=windows-1252 columns=entry,ignored,meaning\n").output,
      ContainsRegex("not in UTF-8.*encoding=NAME.*\"My words\" is stored: 1 noun, 0 adjectives and 0 verbs.*"
                    "meaning, such as \"fléau\".*add confirm=all"));
  EXPECT_THAT(run(client({"--name", "Ada", "--token", ServerProcess::admin_token, "--encoding", "windows-1252"}),
                  load + "columns=entry,ignored,meaning confirm=all\n")
                  .output,
              HasSubstr("and 1 verb"));
}

TEST_F(LatinPlain, APupilsPasteIsNotReadAsCommands) {
  EXPECT_THAT(script("Ada", "paste Mine\nplay\n.\nlists\n"),
              AllOf(ContainsRegex("only the teacher.*No list is stored"), Not(HasSubstr("Target Word"))));
}

TEST_F(LatinPlain, TheBuiltInListIsOfferedWithItsChapters) {
  EXPECT_THAT(script("Ada", "lists\n"), ContainsRegex("The built-in list has .* in chapters 1 to 40"));
}

TEST_F(LatinPlain, APersonIsAskedBeforeAListIsReplaced) {
  run(teachers_client(), "paste Kings\nrēx, rēgis, m.\n.\n");
  PseudoTerminal ada(client({"--plain", "--name", "Ada", "--token", ServerProcess::admin_token}));
  ada.type("paste kings\rbonus, -a, -um\r.\rno\rlists\r");
  ada.wait_for("Replace it?");
  ada.wait_for("\"Kings\" has 1 noun");
}

}  // namespace
}  // namespace ludus::test
