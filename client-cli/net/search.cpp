#include "client-cli/net/search.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <cstring>
#include <map>

#include "common/random/token.hpp"
#include "common/text/unicode.hpp"
#include "protocol/discovery.hpp"

namespace ludus::client {
namespace {

namespace ip = boost::asio::ip;

// Wi-Fi loses broadcasts, so the question is put more than once.
constexpr int rounds = 3;
constexpr std::chrono::milliseconds round_length{133};
constexpr size_t most_servers = 100;

// The question goes out from each of this machine's addresses, so that the answer comes from one that it can reach.
struct Asker {
  ip::udp::socket socket;
  ip::udp::endpoint everybody;
};

std::optional<Asker> asker_at(boost::asio::io_context& io, const ifaddrs& entry) {
  constexpr unsigned shared_link = IFF_RUNNING | IFF_BROADCAST;
  const int family = entry.ifa_addr != nullptr ? entry.ifa_addr->sa_family : AF_UNSPEC;
  if ((entry.ifa_flags & shared_link) != shared_link || (family != AF_INET && family != AF_INET6)) return std::nullopt;
  ip::udp::endpoint own(family == AF_INET ? ip::udp::v4() : ip::udp::v6(), 0);
  std::memcpy(own.data(), entry.ifa_addr, own.size());
  const ip::address_v6 all_nodes(ip::make_address_v6("ff02::1").to_bytes(), ::if_nametoindex(entry.ifa_name));
  try {
    Asker asker{{io, own},
                {family == AF_INET ? ip::address(ip::address_v4::broadcast()) : all_nodes, discovery::udp_port}};
    asker.socket.set_option(ip::udp::socket::broadcast(true));
    asker.socket.non_blocking(true);
    return asker;
  } catch (const boost::system::system_error&) {
    return std::nullopt;  // such as an address that is still being checked for duplicates
  }
}

std::vector<Asker> open_askers(boost::asio::io_context& io) {
  std::vector<Asker> askers;
  ifaddrs* interfaces = nullptr;
  if (::getifaddrs(&interfaces) != 0) return askers;
  for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
    if (auto asker = asker_at(io, *entry)) askers.push_back(std::move(*asker));
  }
  ::freeifaddrs(interfaces);
  return askers;
}

// Players are kept by their server's address, so each search must settle on the same one: IPv4 first, link-local last.
auto preference(const ip::address& address) {
  return std::tuple(address.is_v6(), address.is_v6() && address.to_v6().is_link_local(), address);
}

struct Answer {
  ip::address sender;
  discovery::Reply reply;
};

Address address_in(const Answer& answer) {
  Address direct{.host = answer.sender.to_string(), .port = answer.reply.port};
  try {
    const Address announced = parse_address(answer.reply.public_url);
    return announced.is_loopback() ? direct : announced;
  } catch (const std::invalid_argument&) {
    return direct;
  }
}

class Search {
 public:
  void ask() {
    const std::string query = discovery::write_query(nonce_);
    ErrorCode ignored;
    for (Asker& asker : askers_) asker.socket.send_to(boost::asio::buffer(query), asker.everybody, 0, ignored);
  }

  void listen() {
    std::vector<pollfd> watched(askers_.size());
    std::ranges::transform(askers_, watched.begin(),
                           [](Asker& asker) { return pollfd{.fd = asker.socket.native_handle(), .events = POLLIN}; });
    const auto end = std::chrono::steady_clock::now() + round_length;
    while (!askers_.empty()) {
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(end - std::chrono::steady_clock::now()).count();
      if (left <= 0 || ::poll(watched.data(), watched.size(), static_cast<int>(left)) == 0) return;
      for (Asker& asker : askers_) take_answer(asker.socket);
    }
  }

  std::vector<FoundServer> servers() const {
    std::vector<FoundServer> found;
    found.reserve(answers_.size());
    for (const auto& [id, answer] : answers_) found.push_back({answer.reply.name, address_in(answer)});
    std::ranges::sort(found, {}, [](const FoundServer& one) { return std::pair(fold(one.name), one.address.text()); });
    return found;
  }

 private:
  using ErrorCode = boost::system::error_code;

  void take_answer(ip::udp::socket& socket) {
    std::array<char, discovery::packet_bytes + 1> packet{};
    ip::udp::endpoint sender;
    ErrorCode ignored;
    const size_t size = socket.receive_from(boost::asio::buffer(packet), sender, 0, ignored);
    const auto reply = discovery::read_reply({packet.data(), size});
    if (!reply || reply->nonce != nonce_) return;
    const auto known = answers_.find(reply->server_id);
    const bool is_wanted = known == answers_.end() ? answers_.size() < most_servers
                                                   : preference(sender.address()) < preference(known->second.sender);
    if (is_wanted) answers_[reply->server_id] = {sender.address(), *reply};
  }

  boost::asio::io_context io_;
  std::vector<Asker> askers_ = open_askers(io_);
  std::string nonce_ = new_token();
  std::map<std::string, Answer> answers_;  // by the server's id
};

}  // namespace

std::vector<FoundServer> search_for_servers() {
  Search search;
  for (int round = 0; round < rounds; ++round) {
    search.ask();
    search.listen();
  }
  return search.servers();
}

}  // namespace ludus::client
