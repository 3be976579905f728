#include "server/net/proxies.hpp"

#include <gmock/gmock.h>

namespace ludus::test {
namespace {

TEST(Peer, IPv4IsItsOwnNetworkHoweverItIsWritten) {
  for (const char* text : {"192.0.2.7", "::ffff:192.0.2.7", "::FFFF:c000:207"}) {
    EXPECT_EQ(net::peer_at(text).address, "192.0.2.7");
    EXPECT_EQ(net::peer_at(text).network, "192.0.2.7");
  }
}

TEST(Peer, IPv6CountsByItsFirst64Bits) {
  EXPECT_EQ(net::peer_at("2001:DB8:0:1:2::3").address, "2001:db8:0:1:2::3");
  EXPECT_EQ(net::peer_at("2001:db8:0:1:2::3").network, "2001:db8:0:1::/64");
  EXPECT_EQ(net::peer_at("fe80::1%eth0").address, "fe80::1");
}

class Forwarding : public testing::Test {
 protected:
  Forwarding() {
    for (const char* range : {"192.0.2.1", "198.51.100.77/26", "2001:db8:ff::/48"}) proxies.add(range);
  }

  std::string client(const char* sender, const char* forwarded_for) const {
    return proxies.client_behind(net::peer_at(sender), forwarded_for).address;
  }

  net::Proxies proxies;
};

TEST_F(Forwarding, OnlyAConfiguredProxyIsBelieved) {
  for (const char* proxy : {"192.0.2.1", "::ffff:192.0.2.1", "198.51.100.64", "198.51.100.127", "2001:db8:ff:9::1"}) {
    EXPECT_EQ(client(proxy, "203.0.113.9"), "203.0.113.9") << proxy;
  }
  for (const char* other : {"192.0.2.2", "198.51.100.63", "198.51.100.128", "2001:db8:fe::1"}) {
    EXPECT_EQ(client(other, "203.0.113.9"), other);
  }
  EXPECT_EQ(net::Proxies().client_behind(net::peer_at("127.0.0.1"), "203.0.113.9").address, "127.0.0.1");
}

TEST_F(Forwarding, WhatAClientPutInTheHeaderItselfIsIgnored) {
  EXPECT_EQ(client("192.0.2.1", "203.0.113.1, 203.0.113.9"), "203.0.113.9");
  EXPECT_EQ(client("192.0.2.1", "203.0.113.1, 203.0.113.9 ,198.51.100.70"), "203.0.113.9");
  EXPECT_EQ(client("192.0.2.1", "203.0.113.1, unknown"), "192.0.2.1");
  EXPECT_EQ(client("192.0.2.1", ""), "192.0.2.1");
}

TEST_F(Forwarding, APortIsLeftOut) {
  EXPECT_EQ(client("192.0.2.1", "203.0.113.9:4711"), "203.0.113.9");
  EXPECT_EQ(client("192.0.2.1", "[2001:db8::9]:4711"), "2001:db8::9");
}

TEST_F(Forwarding, ABadRangeIsRefused) {
  for (const char* range : {"proxy.test", "", "192.0.2.0/33", "192.0.2.0/", "::/129", "192.0.2.0/-1"}) {
    EXPECT_THROW(proxies.add(range), std::invalid_argument) << range;
  }
}

}  // namespace
}  // namespace ludus::test
