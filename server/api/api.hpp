#pragma once

#include <string>

#include "server/api/http.hpp"
#include "server/net/service.hpp"

namespace ludus::api {

// The public face of the server: WebSocket sessions and HTTP routes.
class Api final : public net::Service {
 public:
  Api(Context context, std::string_view admin_token, int requests_per_second);

  std::optional<net::HttpResponse> screen(const net::HttpRequest& head) override;
  void handle(net::HttpRequest request, Respond respond) override;
  std::optional<net::HttpResponse> screen_upgrade(const net::HttpRequest& head) override;
  std::shared_ptr<net::SocketHandler> open(net::Socket& socket) override;
  net::HttpResponse http_error(int status, std::string_view code, std::string_view message) const override;
  std::string socket_error(std::string_view message) const override;

 private:
  Caller caller_of(std::string_view authorization) const;

  Context context_;
  std::string admin_token_hash_;
  int requests_per_second_;
};

}  // namespace ludus::api
