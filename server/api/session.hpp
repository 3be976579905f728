#pragma once

#include <memory>
#include <string>

#include "server/api/requests.hpp"
#include "server/net/service.hpp"
#include "server/runtime/rate_limit.hpp"

namespace ludus::api {

// `id` is JSON text.
std::string error_reply(std::string_view id, const Refusal& refusal);

// One WebSocket's conversation: a hello, then one request at a time.
class Session final : public net::SocketHandler, rooms::Link, public std::enable_shared_from_this<Session> {
 public:
  Session(Context& context, net::Socket& socket, int requests_per_second)
      : context_(context), socket_(&socket), rate_(requests_per_second) {}

  void on_message(std::string_view text) override;
  void on_close() override;

 private:
  void push(std::string_view message) override;
  void replaced() override;

  void dispatch(const Fields& request);
  void hello(const Fields& request);
  void welcome_once_stored(const rooms::PlayerPtr& player, const std::string& token);
  void welcome(const rooms::PlayerPtr& player, const std::string& token);

  // Runs the step, and replies with the error if it throws.
  template <class Step>
  void attempt(const Step& step);
  void reply_once_stored(std::string message);
  void reply(std::string_view message);

  Context& context_;
  net::Socket* socket_;  // null once closed
  rooms::PlayerPtr player_;
  RateLimit rate_;
  std::string id_;  // of the request in flight, as JSON text
};

}  // namespace ludus::api
