#include "client-cli/net/http.hpp"

#include <fmt/format.h>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "client-cli/net/socket.hpp"
#include "protocol/protocol.hpp"

namespace ludus::client {

std::string percent_encode(std::string_view text) {
  std::string encoded;
  for (const unsigned char byte : text) {
    const bool is_safe = byte < 0x80 && (std::isalnum(byte) || byte == '-' || byte == '_' || byte == '.');
    encoded += is_safe ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

HttpResponse send_http(const Address& address, const HttpRequest& request) {
  namespace http = boost::beast::http;
  constexpr std::chrono::milliseconds longest_connect = std::chrono::seconds(5);
  // The report on an upload quotes each skipped line, and adds a reason.
  constexpr size_t longest_answer = 16 * max_upload_bytes;

  Steps steps;
  Socket socket(steps.io());
  if (const ErrorCode error = steps.connect(socket, address, std::min(request.patience, longest_connect))) {
    throw Unreachable(describe_failure(address, error));
  }

  http::request<http::string_body> message(http::string_to_verb(request.method), request.target, 11, request.body);
  message.set(http::field::host, address.text());
  message.set(http::field::user_agent, "ludus/" LUDUS_VERSION);
  if (!request.bearer_token.empty()) message.set(http::field::authorization, "Bearer " + request.bearer_token);
  if (!request.body.empty()) message.set(http::field::content_type, request.content_type);
  message.keep_alive(false);
  message.prepare_payload();

  boost::beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  parser.body_limit(longest_answer);
  ErrorCode error =
      steps.run(request.patience, [&](const Steps::Done& done) { http::async_write(socket, message, done); });
  // A server may refuse an upload before it has read it all. Its answer then says more than the failed write.
  if (error != boost::asio::error::timed_out) {
    error =
        steps.run(request.patience, [&](const Steps::Done& done) { http::async_read(socket, buffer, parser, done); });
  }
  if (error) throw std::runtime_error(describe_failure(address, error));
  return {.status = parser.get().result_int(), .body = std::move(parser.get().body())};
}

}  // namespace ludus::client
