#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <memory>
#include <unordered_map>

#include "server/net/flood_queue.hpp"
#include "server/net/listener.hpp"
#include "server/net/open_connections.hpp"
#include "server/net/outside_connections.hpp"
#include "server/net/school_network.hpp"
#include "server/net/send_queue.hpp"

// What the files of this folder share. Nothing outside it includes this.
namespace ludus::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using ErrorCode = boost::system::error_code;
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

// How long a closing connection waits for its peer.
inline constexpr std::chrono::seconds linger_time{5};

class SweptSocket : public Socket {
 public:
  virtual void sweep() = 0;
  virtual void check_after_sleep() = 0;
  virtual void flush() = 0;
};

// What all connections have in common. They share it, since some outlive the listener by a moment.
struct ConnectionContext {
  ConnectionContext(Runtime& loop, Service& served, const Limits& set, Proxies trusted, SchoolNetwork own)
      : runtime(loop),
        service(served),
        limits(set),
        proxies(std::move(trusted)),
        school(std::move(own)),
        connections(loop),
        outsiders(loop, set.max_connections),
        flood_queue(loop) {}

  Runtime& runtime;
  Service& service;
  Limits limits;
  Proxies proxies;
  SchoolNetwork school;
  RateLimit proxy_warnings = RateLimit::per_minute(1);
  OpenConnections connections;
  OutsideConnections outsiders;
  FloodQueue flood_queue;
  SendQueue::Shared send_queues;
  std::vector<SweptSocket*> to_flush;  // one task sends all their output

  // The open WebSockets. It owns them, since one that is not reading has no operation to keep it alive.
  std::unordered_map<const SweptSocket*, std::shared_ptr<SweptSocket>> web_sockets;
};

void serve_http(TcpSocket socket, Peer sender, std::shared_ptr<ConnectionContext> context);
void serve_web_socket(TcpSocket socket, const Peer& client, std::shared_ptr<ConnectionContext> context,
                      const http::request<http::string_body>& upgrade);

}  // namespace ludus::net
