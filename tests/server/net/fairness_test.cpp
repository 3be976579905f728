#include <gmock/gmock.h>

#include <deque>

#include "server/net/flood_queue.hpp"
#include "server/net/open_connections.hpp"
#include "tests/server/support/fake_runtime.hpp"

namespace ludus::test {
namespace {

class FullServer : public testing::Test {
 protected:
  struct Connection final : net::OpenConnections::Member {
    bool is_in_use() const override { return is_playing; }
    void turn_out() override { place.reset(); }

    bool is_playing = false;
    std::optional<net::OpenConnections::Place> place;
  };

  void connect(size_t count, const std::string& network, bool is_playing) {
    for (size_t i = 0; i < count; ++i) {
      Connection& connection = connections.emplace_back();
      connection.is_playing = is_playing;
      connection.place.emplace(all, connection, network);
    }
  }

  std::vector<size_t> turned_out() const {
    std::vector<size_t> numbers;
    for (size_t i = 0; i < connections.size(); ++i) {
      if (!connections[i].place) numbers.push_back(i);
    }
    return numbers;
  }

  FakeRuntime runtime;
  net::OpenConnections all{runtime};
  std::deque<Connection> connections;
};

TEST_F(FullServer, NobodyGivesWayWhereNobodyHoards) {
  connect(1000, "school", true);
  connect(net::hoarded_connections, "school", false);
  EXPECT_FALSE(all.make_room_for("school"));
  EXPECT_THAT(turned_out(), testing::IsEmpty());
}

TEST_F(FullServer, TheOldestUnusedConnectionOfAHoardGivesWay) {
  connect(5, "other", false);
  connect(30, "school", true);
  connect(net::hoarded_connections + 2, "school", false);
  EXPECT_TRUE(all.make_room_for("school"));
  EXPECT_TRUE(all.make_room_for("other"));
  EXPECT_FALSE(all.make_room_for("school"));
  EXPECT_THAT(turned_out(), testing::ElementsAre(35, 36));
  EXPECT_EQ(all.size(), 35 + net::hoarded_connections);
}

TEST_F(FullServer, OneNetworkCannotKeepTheOthersOut) {
  connect(1000, "greedy", true);
  EXPECT_FALSE(all.make_room_for("greedy"));
  EXPECT_TRUE(all.make_room_for("school"));
  EXPECT_THAT(turned_out(), testing::ElementsAre(999));
  connect(200, "school", true);
  EXPECT_FALSE(all.make_room_for("school"));
}

TEST(FloodQueue, OtherWorkWaitsForOneSliceOnly) {
  FakeRuntime runtime;
  net::FloodQueue queue(runtime);
  std::string order;
  for (const char request : std::string("abcde")) {
    queue.join([&, request] {
      order += request;
      if (request == 'b' || request == 'd') runtime.pass(Millis(1));
    });
  }
  runtime.on_main([&] {
    order += '1';
    runtime.on_main([&] { order += '2'; });
  });
  runtime.run_until_idle();
  EXPECT_EQ(order, "ab1cd2e");
}

}  // namespace
}  // namespace ludus::test
