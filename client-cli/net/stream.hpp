#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <optional>
#include <string>

namespace ludus::client {

using ErrorCode = boost::system::error_code;

// A connection with TLS or without. It is one type for both, so that Beast's code is compiled once.
class Stream {
 public:
  using Socket = boost::asio::ip::tcp::socket;
  using executor_type = Socket::executor_type;  // NOLINT(readability-identifier-naming): Asio's name

  explicit Stream(boost::asio::io_context& io) : socket_(io) {}

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  // The handshake fails unless the server's certificate is trusted, and is for that name or IP address.
  void async_secure(const std::string& host, const auto& done) {
    start_tls(host);
    tls_->async_handshake(boost::asio::ssl::stream_base::client, done);
  }

  // What was wrong with the certificate, as half a sentence, or nothing.
  std::string certificate_fault();

  template <class Handler>
  void async_read_some(const auto& buffers, Handler&& done) {
    tls_ ? tls_->async_read_some(buffers, std::forward<Handler>(done))
         : socket_.async_read_some(buffers, std::forward<Handler>(done));
  }

  template <class Handler>
  void async_write_some(const auto& buffers, Handler&& done) {
    tls_ ? tls_->async_write_some(buffers, std::forward<Handler>(done))
         : socket_.async_write_some(buffers, std::forward<Handler>(done));
  }

 private:
  void start_tls(const std::string& host);

  Socket socket_;
  std::optional<boost::asio::ssl::stream<Socket&>> tls_;
};

// Beast calls this after the closing frames, which already show that nothing was cut off.
template <class Handler>
void async_teardown(boost::beast::role_type role, Stream& stream, Handler&& done) {
  boost::beast::websocket::async_teardown(role, stream.next_layer(), std::forward<Handler>(done));
}

}  // namespace ludus::client
