#include <gmock/gmock.h>

#include "client-cli/games/game.hpp"
#include "client-cli/games/tile_games/state.hpp"
#include "tests/client-cli/unit/picture.hpp"
#include "tests/client-cli/unit/play_screen_fixture.hpp"
#include "tests/client-cli/unit/sample_tiles.hpp"

namespace ludus::client {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const Texts standard_layout{"1 2 2 2 1", " 2 3 3 2", "2 4 4 4 2", "2 4 4 4 2", " 2 3 3 2", "1 2 2 2 1"};

class TileScreen : public PlayScreenFixture {
 protected:
  void click(Point at, Key::Code button = Key::click) {
    picture();
    screen->press(meaning_of_click({.code = button, .at = at}, canvas.hotspots).value());
  }

  // How many of the sample words can be read in full, as the cursor goes down and then to the right.
  size_t words_in_sight(size_t count, size_t letters, size_t steps = 0) {
    std::string seen = picture();
    for (size_t step = 0; step < 2 * steps; ++step) {
      press({step < steps ? Key::down : Key::right});
      seen += picture();
    }
    size_t found = 0;
    for (size_t id = 0; id < count; ++id) found += seen.find(sample_word(id, letters)) != std::string::npos;
    return found;
  }
};

TEST_F(TileScreen, TheStandardLayoutFitsWithItsLongestWordsEvenInARace) {
  show(sample_dracones_view(standard_layout, 64));
  EXPECT_EQ(words_in_sight(28, 14), 28);
  EXPECT_THAT(picture(),
              AllOf(HasSubstr("Score -2 "), HasSubstr("Place 64 of 64 · P63 628"), Not(HasSubstr("more tiles"))));
}

TEST_F(TileScreen, HeightOffsetKindFreedomSelectionAndCursorNeedNoColour) {
  show(sample_dracones_view({"1 4", " 2", "1"}, 1, 4));
  type(U"b");
  EXPECT_THAT(picture(),
              AllOf(HasSubstr("┌A─noun────────┐╔B═adjective═══╗"), HasSubstr("│     āmaa     │>     āmab     <"),
                    HasSubstr("└────────────█1┘╚═════════████4╝"),
                    HasSubstr("\n" + std::string(32, ' ') + "·C·noun·········")));
}

TEST_F(TileScreen, ABridgingTileLiesOverTwoCoveredOnes) {
  Json view = sample_dracones_view({"121"}, 1, 4);
  for (const size_t below : {0, 2})
    view["state"]["tiles"][below].update({{"text", nullptr}, {"kind", nullptr}, {"free", false}});
  show(view);
  EXPECT_THAT(picture(), HasSubstr("········┌A─adjective───┐········"));
}

TEST_F(TileScreen, ALargeDealScrollsAndNeverShowsPartOfAWord) {
  show(sample_dracones_view({"1 1 1 1 1 1", "1", "1", "1", "1", "1", "1", "1", "1 1 1 1 1 1"}, 1, 19));
  EXPECT_THAT(picture(), AllOf(HasSubstr("more tiles: →↓"), Not(ContainsRegex("ām+[^am]"))));
  EXPECT_EQ(words_in_sight(19, 19, 8), 16);  // all but the top right corner
}

TEST_F(TileScreen, LettersArrowsAndClicksPickTiles) {
  show(sample_dracones_view(standard_layout));
  type(U"aaCb");
  EXPECT_EQ(last_action(), parse_json(R"({"type": "match", "tiles": [2, 1]})"));
  answer({{"result", "right"}, {"points", 80}});
  EXPECT_EQ(messages.message().text, "Right: +80 points.");
  press({Key::down, Key::enter});
  EXPECT_THAT(messages.message().text, HasSubstr("is blocked"));
  press({Key::up, Key::right, Key::enter});
  click({.x = 79, .y = 19});
  EXPECT_EQ(last_action().at("tiles").back(), 27);
}

TEST_F(TileScreen, ALabelStaysWithItsPlace) {
  Json view = sample_dracones_view({"1 2 1"});
  show(view);
  view["state"]["tiles"].erase(0);
  view["state"]["tiles"][0].update({{"id", 9}, {"z", 0}});
  show(view);
  type(U"abc");
  EXPECT_EQ(last_action().at("tiles"), Json({9, 2}));
}

TEST_F(TileScreen, AHintIsAskedByKeyOrRightClickAndShownWhole) {
  show(sample_dracones_view(standard_layout));
  type(U"/f");
  EXPECT_EQ(last_action(), parse_json(R"({"type": "hint", "tile": 5})"));
  answer({{"points", -3}, {"explanation", std::string(70, 'x') + " first\nsecond\x1b[2J"}});
  EXPECT_THAT(picture(), ContainsRegex("Hint: -3 points.*first.*second�"));
  click({.x = 0, .y = 2}, Key::right_click);
  EXPECT_EQ(last_action().at("tile"), 0);
  EXPECT_THAT(picture(), Not(HasSubstr("first")));
  type(U"-");
  EXPECT_THAT(picture(), HasSubstr("first"));
}

TEST_F(TileScreen, ParimparShowsShapesAndHelpAndSendsTheVersion) {
  Json view = sample_parimpar_view(12);
  view["state"]["shown"] = {1};
  show(view);
  EXPECT_THAT(picture(),
              ContainsRegex("24 in the stack.*present and perfect.*A─ ● red.*B─ ▲ green.*C─ ■ blue.*! in a group"));
  type(U"!");
  EXPECT_EQ(last_action(), parse_json(R"({"type": "no_more", "version": 7})"));
}

TEST_F(TileScreen, ParimparKeepsEveryWordWholeAsTheTableGrows) {
  for (const size_t count : {12, 18, 21, 36}) {
    show(sample_parimpar_view(count));
    EXPECT_EQ(words_in_sight(count, 22), count);
  }
  show(sample_parimpar_view(72));
  EXPECT_EQ(words_in_sight(72, 22, 36), 72);
}

TEST_F(TileScreen, ASelectionIsDroppedWhenSomebodyTakesOneOfItsTiles) {
  Json view = sample_parimpar_view(12, 2);
  show(view);
  type(U"ab");
  view["state"]["tiles"][1]["id"] = 20;
  show(view);
  EXPECT_THAT(messages.message().text, HasSubstr("Somebody else took"));
  type(U"cdb");
  EXPECT_EQ(last_action().at("tiles"), Json({2, 3, 20}));
}

TEST_F(TileScreen, APauseHidesTheTilesAndTakesNoMoves) {
  Json view = sample_parimpar_view(12);
  show(view);
  view["paused"] = true;
  for (Json& tile : view["state"]["tiles"]) tile["text"] = nullptr;
  show(view);
  type(U"abc!");
  EXPECT_THAT(picture(), AllOf(HasSubstr("The board is hidden"), Not(HasSubstr("āmm"))));
  EXPECT_EQ(sent.back().at("type"), "hello");
}

TEST_F(TileScreen, ASpectatorCanScrollThroughAWholeClass) {
  Json view = sample_parimpar_view(0, 64);
  view["you"] = nullptr;
  show(view);
  EXPECT_THAT(picture(), ContainsRegex("You are watching.* 1. P63 +628 +36 left"));
  press({Key::end});
  EXPECT_THAT(picture(), ContainsRegex("64. P0 +-2 +36 left"));
}

TEST_F(TileScreen, APupilWithoutAClockLosesNoPointsAndIsNotMarkedOut) {
  Json view = in_lesson(sample_parimpar_view(12, 3));
  show(view);
  EXPECT_THAT(picture(), AllOf(HasSubstr("Score -2 "), HasSubstr("Time 0:12"), Not(HasSubstr("ranked"))));
  view["ranked"] = false;
  view["clock"]["pace"] = "extra";
  show(view);
  EXPECT_THAT(picture(), AllOf(HasSubstr("Score 0 "), HasSubstr("Time 0:12"), Not(HasSubstr("ranked"))));
  view["clock"]["pace"] = "none";
  show(view);
  EXPECT_THAT(picture(), AllOf(HasSubstr("Score 0 "), Not(HasSubstr("0:12"))));
  view["state"]["players"][0].update({{"status", "no_more"}, {"points", 80}, {"score", 78}});
  view["state"]["score"] = 80;
  EXPECT_EQ(tile_games::own_score(read_room(view, {}), {}), 80);
  EXPECT_EQ(tile_games::read_standing(read_room(view, {}), 0, {}).score, 78);
}

TEST_F(TileScreen, ALatecomerAndTheOthersSeeTheSameScores) {
  Json view = in_lesson(sample_parimpar_view(12, 2));
  view["state"]["players"][1].update({{"points", 30}, {"late_ms", 6000}});
  show(view);
  EXPECT_THAT(picture(), HasSubstr("P1 29 (36 left) · P0 -2 (36 left)"));
  view["you"] = 1;
  view["clock"]["ms_played"] = 6000;
  show(view);
  EXPECT_THAT(picture(), HasSubstr("P1 29 (36 left) · P0 -2 (36 left)"));
}

TEST_F(TileScreen, OpenStandingsCloseWhenTheTeacherHidesThem) {
  show(in_lesson(sample_parimpar_view(12, 3)));
  press({Key::tab});
  EXPECT_THAT(picture(), HasSubstr("P2"));
  show(in_lesson(sample_parimpar_view(12, 3), false));
  press({Key::tab});
  EXPECT_THAT(picture(), AllOf(HasSubstr(sample_word(0, 22)), Not(HasSubstr("P2")), Not(HasSubstr("Place"))));
}

TEST_F(TileScreen, TheArrowsStopAtAHighTileBetweenLowOnes) {
  show(sample_dracones_view({"1 4 1"}));
  press({Key::right, Key::enter, Key::right, Key::enter});
  EXPECT_EQ(last_action().at("tiles"), Json({1, 2}));
}

TEST_F(TileScreen, APaidHintIsShownAgainForNothing) {
  Json view = sample_parimpar_view(12);
  view["state"]["hints"] = parse_json(
      R"([{"tiles": [{"id": 1}], "explanation": "to love"}, {"tiles": [{"id": 4}], "explanation": "to see"}])");
  show(view);
  type(U"-");
  EXPECT_THAT(picture(), HasSubstr("to see"));
  type(U"/b");
  EXPECT_THAT(picture(), HasSubstr("to love"));
  EXPECT_EQ(sent.back().at("type"), "hello");
}

TEST_F(TileScreen, HelpThatAnotherPlayerHasSpoiledIsTakenBack) {
  Json view = sample_parimpar_view(12, 2);
  view["options"]["table"] = "shared";
  view["state"]["shown"] = {1};
  show(view);
  messages.say("Help: -10 points.");
  view["state"]["shown"] = Json::array();
  show(view);
  EXPECT_THAT(messages.message().text, HasSubstr("no longer holds"));
}

TEST(SharedTable, WhoeverTookNoGroupDidNotClearIt) {
  Json view = sample_parimpar_view(0, 2);
  view["options"]["table"] = "shared";
  view["state"]["players"][0].update({{"status", "cleared"}, {"tiles_left", 0}});
  view["state"]["players"][1].update({{"status", "no_more"}, {"tiles_left", 0}});
  const Room room = read_room(view, {});
  EXPECT_EQ(result_sentence(room, {.seat = 0, .score = 90, .outcome = "finished"}),
            "P0 helped to clear the table with 90 points.");
  EXPECT_EQ(result_sentence(room, {.seat = 1, .score = -4, .outcome = "finished"}),
            "P1 had -4 points when the last tile was taken.");
}

}  // namespace
}  // namespace ludus::client
