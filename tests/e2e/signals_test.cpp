#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "tests/e2e/wire.hpp"
#include "tests/support/server_process.hpp"

namespace ludus::test {
namespace {

class Signals : public testing::Test {
 protected:
  // `env` sets how SIGHUP is handled, whatever the test itself was started with.
  Command server_with(const char* signal_flag) const {
    return {{"/usr/bin/env", signal_flag, program_path("ludus-server"), "--bind", "127.0.0.1", "--port", "0",
             "--data-dir", folder.path()}};
  }

  TempFolder folder;
};

TEST_F(Signals, EachStopSignalTellsTheClients) {
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
    Process server(server_with("--default-signal=HUP"));
    WirePlayer ada(port_of(server), {{"name", "Ada"}});
    server.signal(signal);
    EXPECT_THAT(ada.read_frame().payload, testing::HasSubstr("stopping"));
    EXPECT_EQ(server.wait(), 0) << server.errors();
  }
}

TEST_F(Signals, UnderNohupTheServerOutlivesItsTerminal) {
  Process server(server_with("--ignore-signal=HUP"));
  const uint16_t port = port_of(server);
  server.signal(SIGHUP);
  EXPECT_EQ(WirePlayer(port, {{"name", "Ada"}}).request("room.create", {{"game", "bog"}}).at("type"), "ok");
}

// Only the real clock can show this. A slow machine adds as much to the bound as to the game's time.
TEST_F(Signals, TimeForWhichTheServerIsStoppedIsNotGameTime) {
  using namespace std::chrono_literals;
  Process server(server_with("--default-signal=HUP"));
  WirePlayer ada(port_of(server), {{"name", "Ada"}});
  ada.request("room.create", {{"game", "target-word"}, {"options", {{"targets", {"see"}}}}});
  const auto start = std::chrono::steady_clock::now();
  ada.request("room.start");
  server.signal(SIGSTOP);
  std::this_thread::sleep_for(2s);
  server.signal(SIGCONT);
  ada.request("game.act", probe_of("see", "k"));
  ada.wait_for("/phase", "finished");
  const std::chrono::milliseconds played(ada.view.at("results").at(0).at("play_ms").get<int64_t>());
  EXPECT_LT(played + 1s, std::chrono::steady_clock::now() - start);
}

}  // namespace
}  // namespace ludus::test
