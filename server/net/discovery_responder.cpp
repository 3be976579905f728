#include "server/net/discovery_responder.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <spdlog/spdlog.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <cstring>

#include "common/random/token.hpp"
#include "common/text/name.hpp"
#include "protocol/discovery.hpp"
#include "server/net/reply_budget.hpp"

namespace ludus::net {
namespace {

using IpAddress = boost::asio::ip::address;
using Udp = boost::asio::ip::udp;

// IPV6_PREFER_SRC_PUBLIC, whose kernel header does not mix with the C library's.
constexpr int prefer_lasting_source = 2;

std::string name_of_this_machine() {
  boost::system::error_code ignored;
  const CheckedName checked = check_name(boost::asio::ip::host_name(ignored), discovery::max_server_name_characters);
  return checked.problem.empty() ? checked.name : "Ludus";
}

IpAddress without_mapping(const IpAddress& address) {
  if (address.is_v4() || !address.to_v6().is_v4_mapped()) return address;
  return boost::asio::ip::make_address_v4(boost::asio::ip::v4_mapped, address.to_v6());
}

bool interface_has(unsigned index, const IpAddress& address) {
  ifaddrs* interfaces = nullptr;
  if (::getifaddrs(&interfaces) != 0) return false;
  const Udp::endpoint wanted(address, 0);
  bool found = false;
  for (const ifaddrs* entry = interfaces; entry && !found; entry = entry->ifa_next) {
    if (!entry->ifa_addr || entry->ifa_addr->sa_family != wanted.protocol().family()) continue;
    Udp::endpoint own = wanted;
    std::memcpy(own.data(), entry->ifa_addr, own.size());
    found = own == wanted && ::if_nametoindex(entry->ifa_name) == index;
  }
  ::freeifaddrs(interfaces);
  return found;
}

// One packet, with what Asio does not tell: the address that it was sent to, and the interface that it came by.
struct Datagram {
  std::array<char, discovery::packet_bytes + 1> bytes{};
  Udp::endpoint peer;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo))> control{};
  iovec content{bytes.data(), bytes.size()};
  msghdr header{.msg_name = peer.data(),
                .msg_namelen = static_cast<socklen_t>(peer.capacity()),
                .msg_iov = &content,
                .msg_iovlen = 1,
                .msg_control = control.data(),
                .msg_controllen = control.size()};

  template <class Info>
  Info& info() {
    return *reinterpret_cast<Info*>(CMSG_DATA(reinterpret_cast<cmsghdr*>(control.data())));
  }

  bool is_v4() const { return peer.address().is_v4(); }
  unsigned interface() { return is_v4() ? info<in_pktinfo>().ipi_ifindex : info<in6_pktinfo>().ipi6_ifindex; }

  // No router passes these on, so the sender is on the same link.
  bool was_sent_to_all() {
    if (header.msg_controllen == 0) return false;
    return is_v4() ? info<in_pktinfo>().ipi_addr.s_addr == INADDR_BROADCAST
                   : IN6_IS_ADDR_MC_LINKLOCAL(&info<in6_pktinfo>().ipi6_addr);
  }

  // With the unspecified address, the system chooses.
  void set_source(const IpAddress& source) {
    if (is_v4()) {
      info<in_pktinfo>().ipi_spec_dst.s_addr = htonl(source.to_v4().to_uint());
    } else {
      std::memcpy(&info<in6_pktinfo>().ipi6_addr, source.to_v6().to_bytes().data(), sizeof(in6_addr));
    }
  }
};

}  // namespace

// It answers the queries of one family of addresses.
class DiscoveryResponder::FamilySocket {
 public:
  FamilySocket(EventLoop& loop, const IpAddress& served, discovery::Reply reply)
      : loop_(loop), served_(served), reply_(std::move(reply)), socket_(loop.context().get_executor()) {
    const Udp family = served.is_v4() ? Udp::v4() : Udp::v6();
    socket_.open(family);
    // All servers of a machine share the port, and each gets every query.
    socket_.set_option(Udp::socket::reuse_address(true));
    if (served.is_v4()) {
      set_option(IPPROTO_IP, IP_PKTINFO, 1);
    } else {
      socket_.set_option(boost::asio::ip::v6_only(true));
      set_option(IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
      // Clients keep their players by the server's address, and a temporary one changes daily.
      set_option(IPPROTO_IPV6, IPV6_ADDR_PREFERENCES, prefer_lasting_source);
    }
    socket_.bind({family, discovery::udp_port});
    await_query();
  }

 private:
  void set_option(int level, int name, int value) {
    ::setsockopt(socket_.native_handle(), level, name, &value, sizeof value);
  }

  // It takes one query at a turn, so that a flood waits in line with the players.
  void await_query() {
    socket_.async_wait(Udp::socket::wait_read, [this](boost::system::error_code error) {
      if (error) return;
      answer_query();
      await_query();
    });
  }

  void answer_query() {
    Datagram datagram;
    const ssize_t size = ::recvmsg(socket_.native_handle(), &datagram.header, MSG_DONTWAIT);
    if (size <= 0 || !datagram.was_sent_to_all()) return;
    const auto nonce = discovery::read_query({datagram.bytes.data(), static_cast<size_t>(size)});
    if (!nonce || !budget_.spend(datagram.peer.address().to_string(), loop_.now().time_since_epoch())) return;
    if (!served_.is_unspecified() && !interface_has(datagram.interface(), served_)) return;

    reply_.nonce = *nonce;
    std::string packet = discovery::write_reply(reply_);
    if (std::ssize(packet) > size) return;
    datagram.content = {packet.data(), packet.size()};
    datagram.set_source(served_);
    ::sendmsg(socket_.native_handle(), &datagram.header, MSG_DONTWAIT);
  }

  EventLoop& loop_;
  IpAddress served_;
  discovery::Reply reply_;
  ReplyBudget budget_;
  boost::asio::basic_datagram_socket<Udp, boost::asio::io_context::executor_type> socket_;
};

DiscoveryResponder::DiscoveryResponder(EventLoop& loop, const DiscoverySettings& settings, const std::string& address,
                                       uint16_t port, const std::string& public_url) {
  const IpAddress bound = without_mapping(boost::asio::ip::make_address(address));
  if (settings.is_off || bound.is_loopback()) return;
  const discovery::Reply reply{.server_id = new_token(),
                               .port = port,
                               .name = settings.name.empty() ? name_of_this_machine() : settings.name,
                               .public_url = public_url};
  std::vector<IpAddress> served{bound};
  if (bound.is_v6() && bound.is_unspecified()) served.emplace_back(boost::asio::ip::address_v4::any());
  for (const IpAddress& one : served) {
    try {
      sockets_.push_back(std::make_unique<FamilySocket>(loop, one, reply));
    } catch (const boost::system::system_error& error) {
      spdlog::warn("Clients will not find this server by themselves over {}: UDP port {}: {}.",
                   one.is_v4() ? "IPv4" : "IPv6", discovery::udp_port, error.code().message());
    }
  }
}

DiscoveryResponder::~DiscoveryResponder() = default;

}  // namespace ludus::net
