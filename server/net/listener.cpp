#include "server/net/listener.hpp"

#include <netinet/tcp.h>
#include <spdlog/spdlog.h>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>

#include "common/text/ascii.hpp"
#include "server/net/accept_limiter.hpp"
#include "server/net/silence.hpp"

namespace ludus::net {
namespace {

constexpr uint16_t close_code_going_away = 1001;

constexpr int connections_per_second = 3000;

// The kernel would otherwise hold megabytes for each client that does not read.
constexpr int most_unsent_in_kernel = 128 * 1024;

asio::ip::address parse_address(const std::string& text) {
  return asio::ip::make_address(text == "localhost" ? "127.0.0.1" : text);
}

std::string why_not_listening(const ErrorCode& error) {
  if (error == asio::error::address_in_use) return "the port is already in use. Choose another with --port";
  if (error == asio::error::access_denied) return "permission denied. Choose a port above 1023 with --port";
  if (error == boost::system::errc::address_not_available) return "that is not an address of this machine";
  return error.message();
}

bool machine_has_ipv6(asio::io_context& context) {
  ErrorCode error;
  TcpSocket(context.get_executor()).open(asio::ip::tcp::v6(), error);
  return !error;
}

}  // namespace

class Listener::Acceptor {
 public:
  Acceptor(EventLoop& loop, const asio::ip::tcp::endpoint& endpoint)
      : loop_(loop), acceptor_(loop.context().get_executor(), endpoint.protocol()) {
    // Without this, a restart would have to wait for the old connections to time out.
    acceptor_.set_option(asio::socket_base::reuse_address(true));
    if (endpoint.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
    ::setsockopt(acceptor_.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent_in_kernel, sizeof(int));
    acceptor_.non_blocking(true);
    acceptor_.bind(endpoint);
    acceptor_.listen();
    endpoint_ = acceptor_.local_endpoint();
  }

  // The connections and their context own each other.
  ~Acceptor() {
    if (!context_) return;
    context_->flood_queue.clear();
    context_->to_flush.clear();
    context_->web_sockets.clear();
  }

  const asio::ip::tcp::endpoint& endpoint() const { return endpoint_; }

  void serve(Service& service, const Limits& limits, Proxies proxies, SchoolNetwork school) {
    context_ = std::make_shared<ConnectionContext>(loop_, service, limits, std::move(proxies), std::move(school));
    accept_limiter_.emplace(context_);
    accept();
    loop_.every(sweep_interval, [this] { sweep(); });
    loop_.on_waking([this](Millis slept) {
      if (slept < long_sleep) return;
      spdlog::info("The server did not run for {} s. No game has lost that time.", slept / std::chrono::seconds(1));
      for (const auto& [key, socket] : context_->web_sockets) socket->check_after_sleep();
    });
  }

  Traffic traffic() const {
    return {context_->connections.size(), context_->limits.max_connections, context_->web_sockets.size(),
            context_->send_queues.total_bytes};
  }

  std::optional<Instant> idle_since() const {
    return context_->connections.size() == 0 ? std::optional(context_->connections.last_left()) : std::nullopt;
  }

  void close() {
    acceptor_.close();
    for (const auto& [key, socket] : context_->web_sockets)
      socket->close(close_code_going_away, "The server is stopping.");
  }

 private:
  void accept() {
    acceptor_.async_accept([this](ErrorCode error, TcpSocket socket) {
      if (!acceptor_.is_open()) return;
      if (error) return recover_from(error);
      accept_limiter_->pass(std::move(socket));
      accept_in_turn();
    });
  }

  // Past the pace, newcomers wait in the kernel's queue, so that a flood of them leaves time for the games.
  void accept_in_turn() {
    if (pace_.allow(loop_.now())) return accept();
    pause_.expires_after(Millis(1));
    pause_.async_wait([this](ErrorCode error) {
      if (!error && acceptor_.is_open()) accept_in_turn();
    });
  }

  // Accepting fails even when nobody is waiting, so trying again at once would only spin.
  void recover_from(const ErrorCode& error) {
    const bool lacks_files = error == boost::system::errc::too_many_files_open ||
                             error == boost::system::errc::too_many_files_open_in_system;
    if (!lacks_files) spdlog::warn("Cannot accept a connection: {}.", error.message());
    stalled_ = !lacks_files || !accept_limiter_->refuse_without_files(acceptor_);
    if (stalled_) return;
    acceptor_.async_wait(asio::socket_base::wait_read, [this](ErrorCode closed) {
      if (!closed) accept();
    });
  }

  void sweep() {
    accept_limiter_->sweep();
    if (std::exchange(stalled_, false)) accept();
    for (const auto& [key, socket] : context_->web_sockets) socket->sweep();
  }

  EventLoop& loop_;
  asio::basic_socket_acceptor<asio::ip::tcp, Executor> acceptor_;
  asio::ip::tcp::endpoint endpoint_;
  std::shared_ptr<ConnectionContext> context_;
  std::optional<AcceptLimiter> accept_limiter_;
  RateLimit pace_{connections_per_second, std::chrono::seconds(1), std::chrono::seconds(2)};
  asio::steady_timer pause_{loop_.context()};
  bool stalled_ = false;
};

bool Listener::understands(const std::string& address) {
  try {
    if (!address.empty()) parse_address(address);
    return true;
  } catch (const boost::system::system_error&) {
    return false;
  }
}

Listener::Listener(EventLoop& loop, const std::string& address, uint16_t port) {
  const asio::ip::address given = parse_address(address.empty() ? "0.0.0.0" : address);
  address_ = given.to_string();
  const bool takes_both = address.empty() && machine_has_ipv6(loop.context());
  try {
    acceptor_ =
        std::make_unique<Acceptor>(loop, asio::ip::tcp::endpoint(takes_both ? parse_address("::") : given, port));
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("Cannot listen on {}: {}.", authority(address_, port), why_not_listening(error.code())));
  }
}

Listener::~Listener() = default;

std::string Listener::address() const { return address_; }

std::string Listener::bound_address() const { return acceptor_->endpoint().address().to_string(); }

uint16_t Listener::port() const { return acceptor_->endpoint().port(); }

bool Listener::takes_ipv6() const { return acceptor_->endpoint().address().is_v6(); }

void Listener::serve(Service& service, const Limits& limits, Proxies proxies, SchoolNetwork school) {
  acceptor_->serve(service, limits, std::move(proxies), std::move(school));
}

Traffic Listener::traffic() const { return acceptor_->traffic(); }

std::optional<Instant> Listener::idle_since() const { return acceptor_->idle_since(); }

void Listener::close() { acceptor_->close(); }

}  // namespace ludus::net
