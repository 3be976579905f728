#include <gmock/gmock.h>

#include "client-cli/games/game.hpp"
#include "client-cli/games/options.hpp"
#include "client-cli/ui/text_area.hpp"
#include "tests/client-cli/unit/picture.hpp"
#include "tests/client-cli/unit/sample_descriptions.hpp"
#include "tests/client-cli/unit/sample_tiles.hpp"

namespace ludus::client {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(TextArea, SplitsAndJoinsLinesAndMarksFlawedOnes) {
  TextArea area;
  area.set_text("rēx\nbonus");
  for (const Key::Code code : {Key::tab, Key::erase, Key::right, Key::enter, Key::end, Key::backspace})
    area.press({.code = code});
  EXPECT_EQ(area.text(), "rēx\tb\nonu\n");
  EXPECT_EQ(
      picture_of(12, 2,
                 [&](const Area& place) { area.draw(place, [](const std::string& line) { return line == "onu"; }); }),
      "   1  rēx→b \n   2! onu   \n");
}

TEST(LatinOptions, ListsAndNamesAreReadAsTheServerWantsThem) {
  const Options options = sample_options("dracones");
  EXPECT_EQ(
      apply_settings(options, Json::object(),
                     words_of("cases=NOM,acc,nom declensions=1,3 vocabulary=Caput IV macrons=no")),
      parse_json(R"({"cases": ["nom", "acc"], "declensions": [1, 3], "vocabulary": "Caput IV", "macrons": false})"));
  EXPECT_THAT([&] { apply_settings(options, Json::object(), {"cases=loc"}); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("abl or voc")));
  EXPECT_THAT([&] { apply_settings(options, Json::object(), {"tiles=/"}); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("Cannot read")));
}

TEST(TileNames, AreNumbersOrWordsAndNeverAGuess) {
  Json view = sample_parimpar_view(5);
  const Texts texts{"amātus est", "vēnit", "venit", "es", "es"};
  for (size_t id = 0; id < texts.size(); ++id) view["state"]["tiles"][id]["text"] = texts[id];
  const Room room = read_room(view, {});
  const auto tiles_of = [&](const char* line) { return game_of(room).move(room, line).at("tiles"); };
  EXPECT_EQ(tiles_of("AMATUS est, VĒNIT venit"), Json({0, 1, 2}));
  EXPECT_EQ(tiles_of("4 es 1"), Json({3, 4, 0}));
  EXPECT_THAT([&] { tiles_of("es 1 2"); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("4 es (red) or 5 es (green)")));
  EXPECT_THAT([&] { tiles_of("1 2"); }, ThrowsMessage<std::invalid_argument>(HasSubstr("Name 3 tiles")));
  EXPECT_THAT([&] { tiles_of("1 2 6"); }, ThrowsMessage<std::invalid_argument>(HasSubstr("No tile is called")));
}

TEST(TopTens, APlayerIsToldOfEitherTable) {
  EXPECT_EQ(top_ten_phrase({.overall_rank = 4}), "entered the top ten of all levels at number 4");
  EXPECT_THAT(top_ten_phrase({.board_rank = 1, .overall_rank = 4}),
              HasSubstr("top ten at number 1, and the top ten of all"));
}

}  // namespace
}  // namespace ludus::client
