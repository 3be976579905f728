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
  Session(Context& context, net::Socket& socket, net::Peer client)
      : context_(context), socket_(&socket), client_(std::move(client)), rate_(context.limits.requests_per_second) {}

  void on_message(std::string_view text) override;
  bool is_in_use() const override { return is_linked() && player_->room; }
  void on_close() override;

 private:
  void push(std::string_view message) override;
  void replaced() override;
  void erased() override;
  void close(std::string_view reason, uint16_t code, std::string_view message);

  void dispatch(const Fields& request);
  Answer answer_to(const RequestType& type, const Fields& request);
  Answer join(const RequestType& type, const Fields& request);
  void count_guess_at_card(std::string_view code);
  void note_room_as_known() const;
  void hello(const Fields& request);
  rooms::PlayerPtr token_owner(const std::function<rooms::PlayerPtr()>& found);
  void welcome_once_stored(const rooms::PlayerPtr& player, const std::string& token);
  void welcome(const rooms::PlayerPtr& player, const std::string& token);

  bool is_linked() const { return player_ && player_->link == this; }
  void link();

  // These are in session_outside.cpp.
  bool is_signed_in() const;
  bool is_stranger() const;
  void link_once_stored();
  void push_to_stranger(std::string_view message);
  void unlink_once_stored();

  // Runs the step, and replies with the error if it throws.
  template <class Step>
  void run_or_refuse(const Step& step);
  void reply_once_stored(std::string message, std::string refusal = "");
  void refuse_for_storage();
  void reply(std::string_view message);

  Context& context_;
  net::Socket* socket_;  // null once closed
  net::Peer client_;
  rooms::PlayerPtr player_;
  RateLimit rate_;
  RateLimit wrong_guesses_ = RateLimit::per_minute(wrong_guesses_per_connection_minute);

  // These belong to the request in flight.
  std::string id_;  // as JSON text
  Metrics::Clock::time_point received_;
  const games::GameType* acted_in_ = nullptr;  // if it is an accepted action
};

}  // namespace ludus::api
