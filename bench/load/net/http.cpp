#include "bench/load/net/http.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

namespace ludus::load {

Task<HttpAnswer> fetch(uint16_t port, const HttpRequest& request) {
  namespace http = boost::beast::http;
  http::request<http::string_body> message(http::string_to_verb(request.method), request.target, 11, request.body);
  message.set(http::field::host, "127.0.0.1");
  message.set(http::field::authorization, "Bearer " + request.token);
  message.prepare_payload();

  boost::system::error_code error;
  auto noting_error = asio::redirect_error(asio::use_awaitable, error);
  const asio::ip::tcp::endpoint server(asio::ip::address_v4::loopback(), port);
  asio::ip::tcp::socket socket(loop());
  boost::beast::flat_buffer buffer;
  http::response<http::string_body> response;
  co_await socket.async_connect(server, noting_error);
  if (!error) co_await http::async_write(socket, message, noting_error);
  if (!error) co_await http::async_read(socket, buffer, response, noting_error);

  HttpAnswer answer{.status = error ? 0 : response.result_int(), .body = std::move(response.body())};
  co_return answer;
}

}  // namespace ludus::load
