// The short texts that come over the network or name a place on it: headers, addresses and discovery packets.

#include "client-cli/net/address.hpp"
#include "protocol/discovery.hpp"
#include "server/api/negotiation.hpp"
#include "server/api/origin.hpp"
#include "server/net/proxies.hpp"
#include "tests/fuzz/target.hpp"

namespace ludus::fuzz {
namespace {

void check_origin(std::string_view text) {
  api::Origin origin;
  if (!accepts([&] { origin = api::parse_origin(text); })) return;
  require_printable(origin.url());
  require(api::origin_in(origin.url()) == origin, "an origin reads back as it is written", text);
}

void check_client_address(std::string_view text) {
  client::Address address;
  if (!accepts([&] { address = client::parse_address(text); })) return;
  require_printable(address.text());
  require(address.authority().find('/') == std::string::npos, "an address can name a folder of players", text);
  for (const std::string& written : {address.text(), address.url()}) {
    const client::Address again = client::parse_address(written);
    require(again.host == address.host && again.port == address.port && again.uses_tls == address.uses_tls,
            "an address reads back as it is written", text);
  }
}

void check_forwarding(std::string_view text) {
  net::Proxies any;
  accepts([&] { any.add(text); });
  net::Proxies proxies;
  proxies.add("10.0.0.0/8");
  const net::Peer stranger = net::peer_at("192.0.2.1");
  require(proxies.client_behind(stranger, text).address == stranger.address, "a stranger's word counts for nothing");
  const net::Peer proxy = net::peer_at("10.0.0.1");
  require(proxies.client_behind(proxy, std::string(text) + ", 192.0.2.1").address == stranger.address,
          "nor does what a client has told the proxy", text);
  const net::Peer client = proxies.client_behind(proxy, text);
  require(!client.address.empty() && net::peer_at(client.address).network == client.network, "a client has an address",
          text);
}

void check_packet(std::string_view bytes) {
  std::string padded(bytes);
  padded.resize(discovery::packet_bytes);
  if (const auto nonce = discovery::read_query(padded)) require_printable(*nonce);
  const auto reply = discovery::read_reply(bytes);
  if (!reply) return;
  require_message(reply->name);
  require_printable(reply->public_url);
  check_client_address(reply->public_url);
}

void check_negotiation(std::string_view text) {
  require(!api::names_type(text, "text/html") || text.size() >= 9, "a type is named in full", text);
  require(!api::accepts_gzip(text) || !text.empty(), "no header means no compression");
  require(!api::matches_tag(text, "\"a\"") || text.find_first_of("a*") != std::string_view::npos, "a tag is matched",
          text);
}

}  // namespace
}  // namespace ludus::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace ludus::fuzz;
  for (const auto check : {check_origin, check_client_address, check_forwarding, check_packet, check_negotiation}) {
    check(bytes_of(data, size));
  }
  return 0;
}
