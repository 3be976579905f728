#include "tests/server/rooms/ranked_bog.hpp"

namespace ludus::test {
namespace {

class FairPlay : public RankedBog {
 protected:
  void drop_for(Client& client, Millis time) {
    client.disconnect();
    wait(time);
    client.reconnect();
  }

  static void take_hint(Client& client) {
    const Json tiles = client.at("/state/tiles");
    const auto open = std::ranges::find_if(tiles, [](const Json& tile) { return tile.at("text").is_string(); });
    EXPECT_EQ(act(client, {{"type", "hint"}, {"tile", open->at("id")}}).at("points"), -3);
  }

  static std::string why_unranked(const Client& client) {
    return client.at("/ranked") == true ? "" : client.at("/unranked_reason").get<std::string>();
  }
};

TEST_F(FairPlay, ShortDropsCostNothingUntilTheyAddUp) {
  for (const std::string id : {"bog", "dracones", "parimpar"}) {
    game_id = id;
    game({&ada}, id == "bog" ? ranked : Json::object());
    drop_for(ada, 10s);
    drop_for(ada, 10s);
    wait(1min);
    EXPECT_EQ(why_unranked(ada), "") << id;
    drop_for(ada, 1s);
    EXPECT_THAT(why_unranked(ada), HasSubstr("stood still")) << id;
    ada.quit();
  }
}

TEST_F(FairPlay, ALongAbsenceOutlastsARestartButNotARematch) {
  game({&ada}, ranked);
  ada.disconnect();
  wait(1min);
  crash();
  ada.reconnect();
  score(ada);
  EXPECT_THAT(why_unranked(ada), HasSubstr("stood still"));
  EXPECT_EQ(public_names().size(), 0U);
  ada.ok("room.again");
  score(ada);
  EXPECT_EQ(public_names(), Json({"Ada"}));
}

TEST_F(FairPlay, AnAbsenceCountsEvenBeforeATick) {
  game({&ada}, ranked);
  ada.disconnect();
  runtime().pass(1min);
  ada.reconnect();
  score(ada);
  EXPECT_EQ(public_names().size(), 0U);
}

TEST_F(FairPlay, ARestartOrAFailingDiskCostsNothing) {
  game({&ada}, ranked);
  crash(1h);
  wait(0s);
  wait(1h);
  ada.reconnect();
  break_storage();
  find_word(ada, "aaa");
  wait(0s);
  wait(5min);
  mend_storage();
  wait(3s);
  wait(0s);
  score(ada);
  EXPECT_EQ(public_names(), Json({"Ada"}));
}

TEST_F(FairPlay, AnAbsenceWhileTheClockRunsCostsNothing) {
  game({&ada, &ben}, ranked);
  drop_for(ben, 2min);
  EXPECT_EQ(why_unranked(ben), "");
}

TEST_F(FairPlay, APauseUnranksTheHostAtOnceAndTheOthersOnlyIfItIsLong) {
  game({&ada, &ben, &cy}, ranked);
  score(cy);
  ada.ok("room.pause");
  wait(20s);
  EXPECT_EQ(why_unranked(ada), "You paused the game.");
  EXPECT_EQ(why_unranked(ben), "");
  wait(100ms);
  EXPECT_THAT(why_unranked(ben), HasSubstr("stood still"));
  ada.ok("room.resume");
  score(ada);
  score(ben);
  EXPECT_EQ(public_names(), Json({"Cy"}));
}

TEST_F(FairPlay, ATeachersPauseCostsNothing) {
  enter({&ada});
  begin("bog", ranked);
  teach("PATCH", in_lesson(), {{"paused", true}});
  drop_for(ada, 10min);
  teach("PATCH", in_lesson(), {{"paused", false}});
  score(ada);
  EXPECT_EQ(class_names(), Json({"Ada"}));
}

TEST_F(FairPlay, ABreakInTargetWordStaysRankedButWinsNoTie) {
  game_id = "target-word";
  game({&ada});
  ada.ok("room.pause");
  wait(5min);
  ada.ok("room.resume");
  ada.probe(target_of(0));
  game({&ben});
  wait(1min);
  ben.probe(target_of(0));
  EXPECT_EQ(column(top(), "name"), Json({"Ben", "Ada"}));
  EXPECT_EQ(column(top(), "play_ms"), Json({60'000, 300'000}));
}

TEST_F(FairPlay, HelpUnranksWhoeverCouldBeTheSamePersonAndNoStranger) {
  peer = net::peer_at("192.0.2.99");
  Client& stranger = player("Dee");
  game_id = "parimpar";
  game({&ada, &ben, &stranger});
  // The first claims may be right, and the first wrong one brings no help.
  for (int claims = 0; claims < 12 && !claim(ben).contains("shown"); ++claims) EXPECT_EQ(why_unranked(ada), "");
  EXPECT_EQ(why_unranked(stranger), "");
  EXPECT_EQ(why_unranked(ben), "") << "he has paid for it";
  crash();
  ada.reconnect();
  EXPECT_THAT(why_unranked(ada), HasSubstr("took help"));
}

TEST_F(FairPlay, AHintUnranksOnlyThoseWhoHaveYetToTakeItsTile) {
  game_id = "dracones";
  game({&ada, &ben, &cy});
  clear(ada);
  take_hint(ben);
  EXPECT_EQ(column(leaders("dracones"), "name"), Json({"Ada"}));
  EXPECT_EQ(why_unranked(ada), "");
  EXPECT_THAT(why_unranked(cy), HasSubstr("took help"));
}

TEST_F(FairPlay, AClassmatesHintCostsNothing) {
  enter({&ada, &ben});
  begin("dracones");
  take_hint(ben);
  EXPECT_EQ(why_unranked(ada), "");
}

TEST_F(FairPlay, ABoardInPlayCannotBeCopiedToSeeItsList) {
  as_admin("DELETE", "dictionary");
  game({&ada});
  std::string letters;
  for (const Json& row : ada.at("/state/board")) {
    for (const Json& face : row) letters += face.get<std::string>().front();
  }
  std::string turned(letters.rbegin(), letters.rend());
  turned[0] = turned[0] == 'x' ? 'z' : 'x';
  std::string framed = "xxxxx";
  for (size_t row = 0; row < 4; ++row) framed += "x" + letters.substr(row * 4, 4);

  crash();
  ada.reconnect();
  ben.reconnect();
  for (const std::string& copy : {framed, turned, letters}) {
    lobby({&ben}, {{"board", copy}});
    EXPECT_EQ(ben.outcome("room.start"), "bad_option") << copy;
  }
  EXPECT_EQ(why_unranked(ada), "");
  finish(ada);
  EXPECT_EQ(ben.outcome("room.start"), "ok");
}

}  // namespace
}  // namespace ludus::test
