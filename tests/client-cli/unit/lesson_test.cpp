#include "client-cli/session/lesson.hpp"

#include <gmock/gmock.h>

#include "client-cli/games/bog/panels.hpp"
#include "client-cli/games/bog/solution.hpp"
#include "client-cli/games/game.hpp"
#include "tests/client-cli/unit/picture.hpp"
#include "tests/client-cli/unit/sample_view.hpp"

namespace ludus::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Texts news_between(const Json& before, const Json& after) {
  return lesson_news(read_room(before, {}), read_room(after, {}), {});
}

TEST(LessonNews, TellsOfANewNameAndOfAddedTime) {
  const Json before = in_lesson(sample_bog_view(2));
  Json after = before;
  after["seats"][1]["name"] = "Bob";
  EXPECT_THAT(news_between(before, after), IsEmpty());
  after["seats"][0]["name"] = "Ada";
  after["clock"]["ms_left"] = 90000;
  EXPECT_THAT(news_between(before, after), ElementsAre("You are called Ada now.", "There is more time now."));
}

TEST(LessonNews, IsSilentOnAPupilsOwnExtraTimeAndOnANewTurn) {
  const Json race = in_lesson(sample_bog_view(2));
  Json slower = race;
  slower["clock"].update({{"ms_left", 90000}, {"pace", "extra"}});
  EXPECT_THAT(news_between(race, slower), IsEmpty());

  const Json turn = in_lesson(sample_view());
  Json late = turn;
  late["clock"]["ms_left"] = 1000;
  late["state"]["players"][0]["passes"] = 7;
  EXPECT_THAT(news_between(late, turn), IsEmpty());
}

TEST(LessonNews, TellsOfTimeAddedToATurn) {
  const Json longer = in_lesson(sample_view());
  Json before = longer;
  before["clock"]["ms_left"] = 1000;
  EXPECT_THAT(news_between(before, longer), ElementsAre("There is more time now."));
}

TEST(LessonNews, TellsAPupilTheirTeam) {
  const Json alone = in_lesson(sample_view());
  Json in_team = alone;
  in_team["lesson"]["team"] = {{"number", 1}, {"name", "Lupī"}};
  EXPECT_THAT(news_between(alone, in_team), ElementsAre("You are in team Lupī."));
  EXPECT_THAT(news_between(in_team, in_team), IsEmpty());
  EXPECT_THAT(news_between(in_team, alone), ElementsAre("Now everybody plays for themselves."));
  EXPECT_EQ(read_room(in_team, {}).label(), "7B, team Lupī");
}

TEST(HiddenStandings, AreThoseOfAClassThatWorksTogether) {
  Json view = in_lesson(sample_bog_view(3));
  view["lesson"]["together"] = true;
  EXPECT_THAT(news_between(in_lesson(sample_bog_view(3)), view), ElementsAre(HasSubstr("works together")));
  EXPECT_FALSE(read_room(view, {}).shows_rivals());
}

TEST(HiddenStandings, LeaveOnlyTheViewersResultWithoutItsPlace) {
  Json view = in_lesson(sample_bog_view(3), false);
  for (const int seat : {2, 1, 0}) {
    view["results"].push_back({{"seat", seat},
                               {"score", seat},
                               {"rank", 3 - seat},
                               {"outcome", "finished"},
                               {"play_ms", 1000},
                               {"ranked", true},
                               {"board_rank", 3 - seat}});
  }
  const Room room = read_room(view, {});
  ASSERT_EQ(room.results.size(), 1);
  EXPECT_FALSE(room.results[0].entered_top_ten());
  EXPECT_EQ(place_sentence(room, room.results[0]), "P0 scored 0 points with 0 words.");
  EXPECT_THAT(game_of(room).standings(room, 60).back(), testing::StartsWith("  P0"));
  EXPECT_THAT(bog::describe_word(room, {.word = "VAT", .points = 1, .found_by = {}}, 5),
              HasSubstr("You did not find it."));
}

TEST(LessonClock, BogShowsNothingToAPupilWithoutOne) {
  Json view = in_lesson(sample_bog_view(2));
  view["clock"]["pace"] = "none";
  EXPECT_EQ(trim(picture_of(78, 1, [&](const Area& row) { bog::draw_clock(row, read_room(view, {}), {}); })), "");
}

TEST(Latecomer, AtATableOfTargetWordIsNarrated) {
  const Json before = in_lesson(sample_view());
  Json after = before;
  after["seats"].push_back({{"name", "Bob"}, {"connected", true}});
  after["state"]["players"].push_back(
      parse_json(R"({"probes": [{"word": "day", "result": "even"}], "passes": 0, "status": "playing"})"));
  const Room room = read_room(after, {});
  EXPECT_THAT(game_of(room).narrate(read_room(before, {}), room), ElementsAre("Bob played DAY, which is even."));
}

}  // namespace
}  // namespace ludus::client
