#include "bench/load/net/web_socket.hpp"

#include <netinet/tcp.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>

namespace ludus::load {

struct WebSocket::Stream {
  static Task<> write_all(std::shared_ptr<Stream> self) {
    boost::system::error_code error;
    for (; !self->unsent.empty(); self->unsent.pop_front()) {
      co_await self->socket.async_write(asio::buffer(self->unsent.front()),
                                        asio::redirect_error(asio::use_awaitable, error));
    }
  }

  boost::beast::websocket::stream<asio::ip::tcp::socket, false> socket{loop()};
  std::list<std::string> unsent;
};

WebSocket::WebSocket() : stream_(std::make_shared<Stream>()) {}

Task<bool> WebSocket::open(uint16_t port) {
  boost::system::error_code error;
  auto noting_error = asio::redirect_error(asio::use_awaitable, error);
  const asio::ip::tcp::endpoint server(asio::ip::address_v4::loopback(), port);
  co_await stream_->socket.next_layer().async_connect(server, noting_error);
  if (!error) stream_->socket.next_layer().set_option(asio::ip::tcp::no_delay(true), error);
  if (!error) co_await stream_->socket.async_handshake("127.0.0.1", "/ws", noting_error);
  co_return !error;
}

Task<> WebSocket::read_all(std::function<void(std::string_view)> receive) {
  boost::system::error_code error;
  for (boost::beast::flat_buffer message;; message.clear()) {
    co_await stream_->socket.async_read(message, asio::redirect_error(asio::use_awaitable, error));
    if (error) break;
    receive(std::string_view(static_cast<const char*>(message.data().data()), message.size()));
  }
  close();
}

void WebSocket::send(std::string text) {
  stream_->unsent.push_back(std::move(text));
  if (stream_->unsent.size() == 1) spawn(Stream::write_all(stream_));
}

void WebSocket::close() {
  boost::system::error_code ignored;
  stream_->socket.next_layer().close(ignored);
}

Clock::duration WebSocket::time_since_last_data() const {
  tcp_info info{};  // stays zero for a closed socket
  socklen_t size = sizeof(info);
  ::getsockopt(stream_->socket.next_layer().native_handle(), IPPROTO_TCP, TCP_INFO, &info, &size);
  return std::chrono::milliseconds(info.tcpi_last_data_recv);
}

}  // namespace ludus::load
