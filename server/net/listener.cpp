#include "server/net/listener.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/ip/v6_only.hpp>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/net/connections.hpp"

namespace ludus::net {
namespace {

constexpr uint16_t close_code_going_away = 1001;

asio::ip::address parse_address(const std::string& text) {
  ErrorCode error;
  auto address = asio::ip::make_address(text == "localhost" ? "127.0.0.1" : text, error);
  if (error) throw std::runtime_error(fmt::format("\"{}\" is not an IP address. Try --bind 0.0.0.0.", excerpt(text)));
  return address;
}

std::string why_not_listening(const ErrorCode& error) {
  if (error == asio::error::address_in_use) return "the port is already in use. Choose another with --port";
  if (error == asio::error::access_denied) return "permission denied. Choose a port above 1023 with --port";
  if (error == boost::system::errc::address_not_available) return "that is not an address of this machine";
  return error.message();
}

}  // namespace

class Listener::Acceptor {
 public:
  Acceptor(EventLoop& loop, const asio::ip::tcp::endpoint& endpoint)
      : loop_(loop), acceptor_(loop.context().get_executor(), endpoint.protocol()) {
    // Without this, a restart would have to wait for the old connections to time out.
    acceptor_.set_option(asio::socket_base::reuse_address(true));
    if (endpoint.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
    acceptor_.bind(endpoint);
    acceptor_.listen();
    endpoint_ = acceptor_.local_endpoint();
  }

  const asio::ip::tcp::endpoint& endpoint() const { return endpoint_; }

  void serve(Service& service, const Limits& limits) {
    hub_ =
        std::make_shared<Hub>(Hub{.runtime = loop_, .service = service, .limits = limits, .last_closed = loop_.now()});
    accept();
    loop_.every(sweep_interval, [this] { sweep(); });
  }

  std::optional<Instant> idle_since() const {
    return hub_->connections == 0 ? std::optional(hub_->last_closed) : std::nullopt;
  }

  void close() {
    acceptor_.close();
    for (const auto& [key, socket] : web_sockets_) socket->close(close_code_going_away, "The server is stopping.");
  }

 private:
  void accept() {
    acceptor_.async_accept([this](ErrorCode error, TcpSocket socket) {
      if (!acceptor_.is_open()) return;
      if (error) {
        // Usually there are no file descriptors left. Trying again at once would only spin.
        spdlog::warn("Cannot accept a connection: {}.", error.message());
        stalled_ = true;
        return;
      }
      socket.set_option(asio::ip::tcp::no_delay(true), error);
      serve_http(std::move(socket), Admission(hub_), web_sockets_);
      accept();
    });
  }

  void sweep() {
    if (std::exchange(stalled_, false)) accept();
    for (const auto& [key, socket] : web_sockets_) socket->sweep();
  }

  EventLoop& loop_;
  asio::basic_socket_acceptor<asio::ip::tcp, Executor> acceptor_;
  asio::ip::tcp::endpoint endpoint_;
  std::shared_ptr<Hub> hub_;
  WebSockets web_sockets_;
  bool stalled_ = false;
};

Listener::Listener(EventLoop& loop, const std::string& address, uint16_t port) {
  try {
    acceptor_ = std::make_unique<Acceptor>(loop, asio::ip::tcp::endpoint(parse_address(address), port));
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("Cannot listen on {}: {}.", authority(address, port), why_not_listening(error.code())));
  }
}

Listener::~Listener() = default;

std::string Listener::address() const { return acceptor_->endpoint().address().to_string(); }

uint16_t Listener::port() const { return acceptor_->endpoint().port(); }

void Listener::serve(Service& service, const Limits& limits) { acceptor_->serve(service, limits); }

std::optional<Instant> Listener::idle_since() const { return acceptor_->idle_since(); }

void Listener::close() { acceptor_->close(); }

}  // namespace ludus::net
