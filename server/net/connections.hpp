#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <memory>
#include <unordered_map>

#include "server/net/listener.hpp"

// What the files of this folder share. Nothing outside it includes this.
namespace ludus::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using ErrorCode = boost::system::error_code;
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

// How often each WebSocket is checked for silence, and how long a closing connection waits for its peer.
inline constexpr std::chrono::seconds sweep_interval{1};
inline constexpr std::chrono::seconds linger_time{5};

class SweptSocket : public Socket {
 public:
  virtual void sweep() = 0;
};

// What all connections have in common.
struct Hub {
  Runtime& runtime;
  Service& service;
  Limits limits;
  size_t connections = 0;
  size_t queued_bytes = 0;
  Instant last_closed;
};

// Counts one connection for as long as it lives.
class Admission {
 public:
  explicit Admission(std::shared_ptr<Hub> hub) : hub_(std::move(hub)) { ++hub_->connections; }
  Admission(Admission&&) = default;
  Admission& operator=(Admission&&) = delete;
  ~Admission() {
    if (!hub_) return;
    --hub_->connections;
    hub_->last_closed = std::chrono::floor<Millis>(std::chrono::steady_clock::now());
  }

  Hub& hub() const { return *hub_; }

 private:
  std::shared_ptr<Hub> hub_;
};

// The open WebSockets. It owns them, since one that is not reading has no operation to keep it alive.
using WebSockets = std::unordered_map<const SweptSocket*, std::shared_ptr<SweptSocket>>;

void serve_http(TcpSocket socket, Admission admission, WebSockets& web_sockets);
void serve_web_socket(TcpSocket socket, Admission admission, const http::request<http::string_body>& upgrade,
                      WebSockets& web_sockets);

}  // namespace ludus::net
