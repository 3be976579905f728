#include "server/net/school_network.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <deque>

#include "server/api/wrong_guess_limit.hpp"
#include "server/net/outside_connections.hpp"
#include "tests/server/support/fake_runtime.hpp"

namespace ludus::test {
namespace {

class SchoolsAddresses : public testing::Test {
 protected:
  SchoolsAddresses() {
    for (const char* range : {"127.0.0.1", "10.20.0.5"}) proxies.add(range);
    for (const char* range : {"10.20.0.0/16", "2001:db8:5c::/48"}) school.add(range);
  }

  bool is_inside(const char* sender, const char* forwarded_for) const {
    return !school.client_behind(proxies, net::peer_at(sender), forwarded_for).is_outsider;
  }

  net::Proxies proxies;
  net::SchoolNetwork school;
};

TEST_F(SchoolsAddresses, HoldThoseWhomATrustedProxyNamesThere) {
  for (const char* client : {"10.20.255.1", "::ffff:10.20.0.9", "2001:db8:5c:ffff::1", "10.20.0.9, 10.20.0.5"}) {
    EXPECT_TRUE(is_inside("127.0.0.1", client)) << client;
  }
  for (const char* client : {"10.21.0.1", "2001:db8:5d::1", "::10.20.0.9", "64:ff9b::10.20.0.9", "::1"}) {
    EXPECT_FALSE(is_inside("127.0.0.1", client)) << client;
  }
}

TEST_F(SchoolsAddresses, AClientsOwnClaimCountsForNothing) {
  EXPECT_FALSE(is_inside("127.0.0.1", "10.20.0.9, 203.0.113.9"));
  EXPECT_FALSE(is_inside("203.0.113.9", "10.20.0.9"));
}

TEST_F(SchoolsAddresses, AProxyOrPortMappingInTheSchoolLendsItsAddressToNobody) {
  for (const char* header : {"", "unknown", "10.20.0.9, unknown", "10.20.0.5"}) {
    EXPECT_FALSE(is_inside("10.20.0.5", header)) << header;
  }
  for (const char* header : {"", "203.0.113.9", "10.20.0.9"}) EXPECT_FALSE(is_inside("10.20.0.6", header)) << header;
}

TEST_F(SchoolsAddresses, UntilTheyAreGivenEverybodyIsInside) {
  school = {};
  EXPECT_TRUE(is_inside("203.0.113.9", ""));
}

TEST_F(SchoolsAddresses, CannotBeMostOfTheInternet) {
  for (const char* range : {"0.0.0.0/0", "128.0.0.0/1", "::/0", "2000::/3", "::/64", "::ffff:0:0/96"}) {
    EXPECT_THROW(school.add(range), std::invalid_argument) << range;
  }
  for (const char* range : {"10.0.0.0/8", "fc00::/7", "192.0.2.7"}) EXPECT_NO_THROW(school.add(range)) << range;
}

TEST(OutsidersGuesses, SpendNothingOfTheSchoolsFromAnyNumberOfNetworks) {
  const FakeRuntime runtime;
  api::WrongGuessLimit limit(runtime, "codes", 1);
  const auto outsider = [](size_t number) {
    net::Peer peer = net::peer_at(fmt::format("2001:db8:0:{:x}::1", number));
    peer.is_outsider = true;
    return peer;
  };
  for (size_t i = 0; i <= api::most_guessing_networks; ++i) limit.count_wrong(outsider(i));
  EXPECT_TRUE(limit.are_spent(outsider(api::most_guessing_networks + 1)));
  EXPECT_FALSE(limit.are_spent(net::peer_at("10.20.0.9")));
  EXPECT_FALSE(limit.are_spent(net::peer_at("2001:db8::2")));
}

TEST(OutsidersConnections, HaveAQuarterOfTheServersAndTheIdleGiveWayToNewcomers) {
  struct Visitor final : net::OpenConnections::Member {
    bool is_in_use() const override { return is_playing; }
    void turn_out() override { place.reset(); }

    bool is_playing = false;
    std::optional<net::OpenConnections::Place> place;
  };
  const FakeRuntime runtime;
  net::OutsideConnections outsiders(runtime, 4000);
  std::deque<Visitor> visitors;
  for (int i = 0; i < 5000; ++i) {
    ASSERT_TRUE(outsiders.make_room());
    Visitor& visitor = visitors.emplace_back();
    visitor.is_playing = i < 30;
    outsiders.seat(visitor, visitor.place);
  }
  EXPECT_EQ(std::ranges::count_if(visitors, [](const Visitor& one) { return one.place.has_value(); }), 1000);
  EXPECT_TRUE(visitors[29].place && !visitors[30].place && visitors.back().place);

  for (Visitor& visitor : visitors) visitor.is_playing = true;
  EXPECT_FALSE(outsiders.make_room());
}

}  // namespace
}  // namespace ludus::test
