#include <gmock/gmock.h>

#include "server/net/awake_clock.hpp"
#include "server/net/silence.hpp"
#include "tests/server/support/rig.hpp"

namespace ludus::test {
namespace {

using net::AwakeClock;

TEST(AwakeClock, KeepsRealTimeWhileTheServerRunsHoweverSlowly) {
  AwakeClock clock(5s);
  const Instant start = clock.read(5s);
  EXPECT_EQ(clock.read(5100ms) - start, 100ms);
  EXPECT_EQ(clock.read(6099ms) - start, 1099ms);
  EXPECT_EQ(clock.read(6098ms) - start, 1099ms) << "a reading that another thread overtook";
  EXPECT_EQ(clock.take_time_slept(), 0ms);
}

TEST(AwakeClock, CountsASleepAsOnePulseAndTellsOfItOnce) {
  AwakeClock clock(0s);
  const Instant start = clock.read(0s);
  EXPECT_EQ(clock.read(8h) - start, AwakeClock::pulse);
  EXPECT_EQ(clock.read(8h + 30ms) - start, AwakeClock::pulse + 30ms);
  EXPECT_EQ(clock.take_time_slept(), 8h - AwakeClock::pulse);
  EXPECT_EQ(clock.take_time_slept(), 0ms);
}

// The rig's clock is moved as the real server's is: by what an AwakeClock makes of real time.
class SleepingServer : public Rig {
 protected:
  void sleep_for(Millis time) {
    const Instant before = clock_.read(real_);
    real_ += time;
    wait(clock_.read(real_) - before);
  }

  void run_for(Millis time) {
    for (; time > 0ms; time -= 500ms) sleep_for(500ms);
  }

 private:
  Millis real_{};
  AwakeClock clock_{real_};
};

TEST_F(SleepingServer, ARoundKeepsItsTime) {
  game_id = "bog";
  Client& ada = player("Ada");
  game({&ada}, {{"seconds", 30}});
  run_for(10s);
  sleep_for(1h);
  run_for(19s);
  EXPECT_EQ(ada.view.at("phase"), "playing");
  run_for(1s);
  EXPECT_EQ(ada.view.at("phase"), "finished");
}

TEST_F(SleepingServer, AScreenWhoseClockRanOnIsSetRight) {
  game_id = "bog";
  Client& ada = player("Ada");
  game({&ada}, {{"seconds", 30}});
  ada.count_down(20s);
  sleep_for(20s);
  rooms().resend_clocks();
  EXPECT_EQ(ada.at("/clock/ms_left"), 29'900);
}

TEST_F(SleepingServer, ATurnKeepsItsTime) {
  Client& ada = player("Ada");
  game({&ada, &player("Ben")}, {{"turn_seconds", 20}});
  const Json turn = ada.view.at("state").at("turn");
  sleep_for(1h);
  run_for(19s);
  EXPECT_EQ(ada.view.at("state").at("turn"), turn);
  run_for(1s);
  EXPECT_NE(ada.view.at("state").at("turn"), turn);
}

int sweeps_until_dropped(net::Silence silence) {
  int sweeps = 1;
  while (silence.sweep(60s) != net::Silence::Step::drop) ++sweeps;
  return sweeps;
}

TEST(Silence, AfterALongSleepOnlyAClientThatAnswersKeepsItsFullTime) {
  net::Silence silence;
  silence.doubt(60s);
  EXPECT_EQ(sweeps_until_dropped(silence), 6);
  silence.reset();
  EXPECT_EQ(sweeps_until_dropped(silence), 61);
}

}  // namespace
}  // namespace ludus::test
