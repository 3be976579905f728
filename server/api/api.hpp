#pragma once

#include <string>

#include "server/api/routes.hpp"
#include "server/net/service.hpp"

namespace ludus::api {

// A shorter admin token could be guessed.
inline constexpr size_t safe_token_length = 16;

// The public face of the server: WebSocket sessions and HTTP routes.
class Api final : public net::Service {
 public:
  Api(Context context, std::string_view admin_token);

  std::optional<net::HttpResponse> screen(const net::HttpRequest& head) override;
  void handle(net::HttpRequest request, Respond respond) override;
  std::optional<net::HttpResponse> screen_upgrade(const net::HttpRequest& head) override;
  std::shared_ptr<net::SocketHandler> open(net::Socket& socket, const net::Peer& client) override;
  void note_drop(net::Drop why) override { context_.metrics.count_drop(why); }
  net::HttpResponse http_error(int status, const Refusal& refusal) const override;
  std::string socket_error(const Refusal& refusal) const override;

 private:
  Caller caller_of(const net::HttpRequest& request) const;
  void serve(const Route& route, Call call, bool has_card);
  net::HttpResponse finished(net::HttpResponse response, const net::HttpRequest& request, const Route* route);

  Context context_;
  std::string admin_token_hash_;
  bool is_admin_token_short_;
  RateLimit origin_warnings_ = RateLimit::per_minute(1);
};

}  // namespace ludus::api
