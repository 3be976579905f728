#include <gmock/gmock.h>

#include "client-cli/games/game.hpp"
#include "tests/client-cli/unit/play_screen_fixture.hpp"
#include "tests/client-cli/unit/sample_view.hpp"

namespace ludus::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Target Word stands in for a game that gives only its position and its moves.
using DefaultBoard = PlayScreenFixture;

Json view_with_a_probe() {
  Json view = sample_view();
  view["state"]["players"][0]["probes"].push_back({{"word", "day"}, {"result", "even"}});
  return view;
}

TEST_F(DefaultBoard, ShowsThePositionAndPlaysATypedLine) {
  show(view_with_a_probe(), make_typed_screen);
  type(U"say");
  EXPECT_THAT(picture(), AllOf(HasSubstr("DAY is even."), HasSubstr("Your move: say")));
  press({Key::enter});
  EXPECT_EQ(last_action(), (Json{{"type", "probe"}, {"word", "say"}}));
  link.received(
      to_text({{"type", "error"}, {"id", sent.back().at("id")}, {"code", "paused"}, {"message", "Not now."}}));
  EXPECT_EQ(messages.message().text, "Not now.");
}

TEST_F(DefaultBoard, LeavesTheKeysOfCommandsAloneUnlessAMoveIsBegun) {
  show(sample_view(), make_typed_screen);
  EXPECT_FALSE(screen->press({.character = U'*'}));
  type(U"2*3");
  EXPECT_THAT(picture(), HasSubstr("Your move: 2*3"));
  EXPECT_TRUE(screen->press({.code = Key::escape}));
  EXPECT_FALSE(screen->press({.code = Key::escape}));
}

TEST(DefaultSentences, TellANewPositionOnceAndAScoreInTheGamesUnit) {
  Room room = read_room(view_with_a_probe(), {});
  EXPECT_THAT(describe_new_position(read_room(sample_view(), {}), room), ElementsAre(HasSubstr("DAY is even.")));
  EXPECT_THAT(describe_new_position(room, room), IsEmpty());
  const Description sums{.score_unit = "tries", .singulars = {{"tries", "try"}}};
  room.description = &sums;
  EXPECT_EQ(describe_score(room, {.score = 1, .outcome = "finished"}), "finished with 1 try");
  EXPECT_EQ(describe_score(room, {.score = 2, .outcome = "gave_up"}), "gave up at 2 tries");
}

}  // namespace
}  // namespace ludus::client
