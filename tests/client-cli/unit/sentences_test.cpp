#include <gmock/gmock.h>

#include "client-cli/games/game.hpp"
#include "client-cli/games/status_line.hpp"
#include "client-cli/session/room_news.hpp"
#include "tests/client-cli/unit/sample_view.hpp"

namespace ludus::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Ada's view of a game of Target Word with Bob.
Json table_of_two() {
  Json view = sample_view();
  view["seats"].push_back({{"name", "Bob"}, {"connected", true}});
  view["state"]["players"].push_back(Json(view["state"]["players"][0]));
  return view;
}

Texts news_of_room(const Json& before, const Json& after) {
  return room_news(read_room(before, {}), read_room(after, {}), "Ada");
}

TEST(Results, APlaceAtALessonsTableSaysSo) {
  Json view = in_lesson(table_of_two());
  view["lesson"]["table"] = 2;
  Room room = read_room(view, {});
  room.results = {{.seat = 0, .rank = 1}, {.seat = 1, .rank = 2}};
  EXPECT_THAT(place_sentence(room, room.results[0]), HasSubstr("In place 1 at this table, Ada"));
}

TEST(Results, AHunterWhoHasGoneIsNotSaidToPlayOn) {
  Room room = read_room(table_of_two(), {});
  room.results = {{.seat = 0}};
  EXPECT_EQ(others_sentence(room), "The others play on.");
  room.seats[1].connected = false;
  EXPECT_THAT(others_sentence(room), HasSubstr("are away"));
}

TEST(TargetWordNews, SaysWhyATurnPassedAndThatTheListStartsAgain) {
  const Room before = read_room(table_of_two(), {});
  Json view = table_of_two();
  view["state"]["players"][1]["passes"] = 1;
  view["state"].update({{"passed", {{"seat", 1}, {"reason", "away"}}}, {"list_restarted", true}});
  const Room after = read_room(view, {});
  EXPECT_THAT(game_of(after).narrate(before, after), ElementsAre(HasSubstr("Bob is away, so the turn passes")));
  EXPECT_THAT(game_of(after).describe_position(after), ElementsAre(HasSubstr("the list starts again")));
}

TEST(RoomNews, AStandInIsToldForWhomAndTheHostThatTheRoomIsBack) {
  Json bob_hosts = table_of_two();
  bob_hosts.update({{"host_name", "Bob"}, {"hosting", false}});
  Json standing_in = table_of_two();
  standing_in["away_host"] = "Bob";
  EXPECT_THAT(news_of_room(bob_hosts, standing_in), ElementsAre("You are the host until Bob is back."));
  EXPECT_THAT(news_of_room(standing_in, bob_hosts), ElementsAre("Bob is the host again."));

  Json coming_back = bob_hosts;
  coming_back["away_host"] = "Ada";
  EXPECT_THAT(news_of_room(table_of_two(), coming_back), IsEmpty());
  EXPECT_THAT(news_of_room(coming_back, table_of_two()), ElementsAre("You are the host again."));
}

TEST(RoomNews, SaysWhyAGameHasBecomeUnranked) {
  Json unranked = sample_view();
  unranked.update({{"ranked", false}, {"unranked_reason", "It was paused."}});
  EXPECT_THAT(news_of_room(sample_view(), unranked), ElementsAre("The game is unranked now. It was paused."));
}

}  // namespace
}  // namespace ludus::client
