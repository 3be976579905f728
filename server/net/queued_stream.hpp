#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/role.hpp>

#include "server/net/connections.hpp"

namespace ludus::net {

// The stream beneath Beast's WebSocket. Reads come from the socket. What Beast writes, which is the handshake, pongs
// and close frames, goes to the owner's send queue in one piece. Closing the socket is left to the owner too.
class QueuedStream {
 public:
  class Owner {
   public:
    virtual ~Owner() = default;
    virtual TcpSocket& socket_to_read() = 0;
    virtual void queue_from_beast(std::string_view bytes) = 0;
  };

  using executor_type = Executor;

  QueuedStream(Owner& owner, Executor executor) : owner_(owner), executor_(std::move(executor)) {}

  Executor get_executor() const { return executor_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    owner_.socket_to_read().async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::string bytes = beast::buffers_to_string(buffers);
    owner_.queue_from_beast(bytes);
    asio::post(executor_, beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode(), bytes.size()));
  }

  template <class Handler>
  friend void async_teardown(beast::role_type, QueuedStream& stream, Handler&& handler) {
    asio::post(stream.executor_, beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode()));
  }

  friend void beast_close_socket(QueuedStream&) {}

 private:
  Owner& owner_;
  Executor executor_;
};

}  // namespace ludus::net
