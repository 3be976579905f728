#include "client-cli/session/player.hpp"

#include <gmock/gmock.h>

#include "protocol/protocol.hpp"
#include "tests/client-cli/unit/recording_link.hpp"
#include "tests/client-cli/unit/sample_view.hpp"

namespace ludus::client {
namespace {

// The test plays the server, so it can drop the connection at any exact moment.
class PlayerTest : public testing::Test {
 protected:
  Dial dial() {
    return [this](std::chrono::milliseconds delay, LinkEvents events) {
      delays.push_back(delay);
      links.push_back(std::move(events));
      sent.clear();
      return std::make_unique<RecordingLink>(sent);
    };
  }

  void push(const Json& message) const { links.back().received(to_text(message)); }
  void drop(uint16_t close_code = 0) const { links.back().lost("It broke.", close_code); }

  void answer(Json reply = {{"type", "ok"}}) const {
    reply["id"] = sent.back().at("id");
    push(reply);
  }

  void accept(const Json& view = sample_view()) const {
    links.back().opened();
    push({{"type", "view"}, {"view", view}});
    answer({{"type", "ok"}, {"token", "secret"}, {"room", "HRMC"}});
  }

  OnReply noting() {
    return [this](const Reply& reply) { errors.push_back(reply.error); };
  }

  std::deque<LinkEvents> links;
  std::vector<std::chrono::milliseconds> delays;
  std::vector<Json> sent;  // on the newest link
  Texts errors;            // one for each reply; empty for an `ok`
  Texts notices;
  Player player{dial(), {"target-word"}, ProfileSlot({.name = "Ada"}, ""), [this](const std::string& text) {
                  notices.push_back(text);
                }};
};

TEST_F(PlayerTest, AnUnansweredMoveIsSentAgainWithItsKey) {
  accept();
  player.act({{"word", "day"}}, noting());
  const Json first = sent.back();
  drop();
  accept();
  ASSERT_EQ(sent.size(), 2);
  EXPECT_EQ(sent[0].at("token"), "secret");
  EXPECT_EQ(sent[1].at("key"), first.at("key"));
  answer();
  EXPECT_EQ(errors, Texts{""});
}

TEST_F(PlayerTest, MovesMadeInAnOutageGoOutInOrderOneAtATime) {
  accept();
  drop();
  player.act({{"word", "day"}}, noting());
  player.act({{"word", "say"}}, noting());
  EXPECT_TRUE(sent.empty());
  accept();
  EXPECT_EQ(sent.back().at("action").at("word"), "day");
  answer();
  EXPECT_EQ(sent.back().at("action").at("word"), "say");
  EXPECT_NE(sent[1].at("key"), sent[2].at("key"));
}

TEST_F(PlayerTest, AMoveDoesNotStrayIntoTheRematch) {
  accept();
  drop();
  player.act({{"word", "day"}}, noting());
  Json rematch = sample_view();
  rematch["round"] = 2;
  accept(rematch);
  EXPECT_EQ(sent.size(), 1);
  EXPECT_EQ(errors, Texts{"not_playing"});
}

TEST_F(PlayerTest, ARequestThatCouldCountTwiceIsNotRepeated) {
  accept();
  player.request("room.remove", {{"seat", 1}}, noting());
  drop();
  accept();
  EXPECT_EQ(sent.size(), 1);
  EXPECT_EQ(errors, Texts{"connection_lost"});
}

TEST_F(PlayerTest, BacksOffToUnderASecond) {
  for (int attempt = 0; attempt < 20; ++attempt) drop();
  EXPECT_LT(delays[1], delays[2]);
  EXPECT_LT(delays.back(), std::chrono::seconds(1));
  EXPECT_EQ(player.trouble(), "It broke.");
}

TEST_F(PlayerTest, StaysAwayOnceReplaced) {
  accept();
  drop(close_code_replaced);
  EXPECT_TRUE(player.dismissed());
  EXPECT_EQ(links.size(), 1);
}

TEST_F(PlayerTest, StartsAfreshWhenItsTokenIsUnknown) {
  accept();
  drop();
  links.back().opened();
  answer({{"type", "error"}, {"code", "bad_token"}, {"message", "No."}});
  links.back().opened();
  EXPECT_FALSE(sent.back().contains("token"));
  EXPECT_THAT(notices, testing::ElementsAre(testing::HasSubstr("afresh")));
}

TEST_F(PlayerTest, IgnoresUnknownPushesAndMendsABrokenView) {
  accept();
  push({{"type", "from_the_future"}});
  EXPECT_TRUE(player.online());
  push(parse_json(R"({"type": "patch", "ops": [{"op": "remove", "path": "/no/such"}]})"));
  EXPECT_EQ(links.size(), 2);
}

TEST_F(PlayerTest, LeavesARoomOfAnUnknownGame) {
  Json view = sample_view();
  view["game"] = "chess";
  accept(view);
  EXPECT_FALSE(player.room());
  EXPECT_EQ(sent.back().at("type"), "room.leave");
  EXPECT_THAT(notices, testing::ElementsAre(testing::HasSubstr("newer ludus")));
}

TEST_F(PlayerTest, APatchCopiesTheStateOnlyIfItChangesIt) {
  accept();
  const auto first = player.room()->state;
  push(parse_json(R"({"type": "patch", "ops": [{"op": "replace", "path": "/seats/0/connected", "value": false}]})"));
  EXPECT_EQ(player.room()->state, first);
  push(parse_json(R"({"type": "patch", "ops": [{"op": "replace", "path": "/state/length", "value": 4}]})"));
  EXPECT_EQ(player.room()->state->at("length"), 4);
  EXPECT_EQ(first->at("length"), 3);
}

TEST_F(PlayerTest, TheClockCountsDownOnlyWhileConnected) {
  using std::chrono::seconds;
  accept();
  EXPECT_LE(player.room()->time_left(Clock::now() + seconds(45)), seconds(15));
  drop();
  EXPECT_GT(player.room()->time_left(Clock::now() + seconds(45)), seconds(15));
}

TEST_F(PlayerTest, AMoveIsDroppedIfTheTeacherHasSeatedThePupilElsewhere) {
  Json view = in_lesson(sample_view());
  accept(view);
  drop();
  player.act({{"word", "day"}}, noting());
  view["lesson"]["table"] = 2;
  accept(view);
  EXPECT_EQ(errors, Texts{"not_playing"});
  EXPECT_EQ(sent.size(), 1);
}

TEST_F(PlayerTest, APupilWhoKnockedKnocksAgainAfterAnOutageAndEntersWithTheView) {
  const auto greet = [this] {
    links.back().opened();
    answer({{"type", "ok"}, {"token", "secret"}});
  };
  const Json knocked{{"type", "error"}, {"code", "door_locked"}, {"message", "Locked."}, {"reason", "knocked"}};
  greet();
  player.join({.code = "HRMC"}, noting());
  answer(knocked);
  drop();
  greet();
  EXPECT_EQ(sent.back().at("type"), "room.join");
  answer(knocked);
  ASSERT_TRUE(player.doorstep());
  push({{"type", "view"}, {"view", in_lesson(sample_view())}});
  EXPECT_FALSE(player.doorstep());
  EXPECT_EQ(errors, Texts{"door_locked"});
}

TEST_F(PlayerTest, APupilWhoStopsWaitingWithdrawsTheKnockThatIsOnItsWay) {
  links.back().opened();
  answer({{"type", "ok"}, {"token", "secret"}});
  player.join({.code = "HRMC"}, noting());
  player.leave_doorstep();
  answer({{"type", "error"}, {"code", "door_locked"}, {"message", "Locked."}, {"reason", "knocked"}});
  EXPECT_EQ(sent.back().at("type"), "room.leave");
  answer({{"type", "ok"}});
  EXPECT_FALSE(player.doorstep());
}

TEST_F(PlayerTest, ARemovedPupilWaitsOutsideUntilTheLessonEnds) {
  accept(in_lesson(sample_view()));
  push({{"type", "left"}, {"room", "HRMC"}, {"reason", "removed"}, {"message", "Out."}});
  ASSERT_TRUE(player.doorstep());
  EXPECT_FALSE(player.room());
  push({{"type", "left"}, {"room", "HRMC"}, {"reason", "closed"}, {"message", "Over."}});
  EXPECT_FALSE(player.doorstep());
  EXPECT_EQ(notices, Texts{"Over."});
}

TEST_F(PlayerTest, TheClockRunsOnInAnOutageWhileOthersKeepItGoing) {
  Json view = sample_view();
  view["seats"].push_back({{"name", "Bob"}, {"connected", true}});
  accept(view);
  drop();
  EXPECT_LE(player.room()->time_left(Clock::now() + std::chrono::seconds(45)), std::chrono::seconds(15));
}

TEST_F(PlayerTest, NamesEveryWordThatTheEndOvertook) {
  accept();
  drop();
  for (const char* word : {"vat", "bat", "tab"}) player.act({{"word", word}}, noting());
  accept();
  while (player.busy()) answer({{"type", "error"}, {"code", "not_playing"}, {"message", "Over."}});
  EXPECT_EQ(player.late_words().sentence(), "The game ended before VAT, BAT and TAB reached the server.");
}

TEST_F(PlayerTest, ForgetsItselfWhenItIsErased) {
  accept();
  push({{"type", "closing"}, {"reason", "erased"}});
  EXPECT_TRUE(player.forgotten() && player.dismissed());
  EXPECT_EQ(player.name() + player.token(), "");
}

TEST_F(PlayerTest, DoesNotGreetAgainWithAnErasedName) {
  accept();
  drop();
  links.back().opened();
  answer({{"type", "error"}, {"code", "bad_token"}, {"reason", "erased"}, {"message", "No."}});
  EXPECT_EQ(links.size(), 2);
  EXPECT_EQ(player.name() + player.token(), "");
}

}  // namespace
}  // namespace ludus::client
