#include "client-cli/net/http.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "client-cli/net/socket.hpp"
#include "protocol/protocol.hpp"

namespace ludus::client {
namespace {

namespace http = boost::beast::http;

HttpResponse read_response(Steps& steps, Stream& stream, const Address& address, const HttpRequest& request) {
  // The report on an upload quotes each skipped line, and adds a reason.
  constexpr size_t longest_answer = 16 * max_upload_bytes;
  constexpr size_t piece_bytes = size_t{64} * 1024;
  boost::beast::flat_buffer buffer;
  buffer.reserve(piece_bytes);
  http::response_parser<http::basic_dynamic_body<boost::beast::flat_buffer>> parser;
  parser.body_limit(UINT64_MAX);

  HttpResponse response;
  auto deadline = std::chrono::steady_clock::now() + request.patience;
  while (!parser.is_done()) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    ErrorCode error =
        steps.run(left, [&](const Steps::Done& done) { http::async_read_some(stream, buffer, parser, done); });
    if (response.body.size() > longest_answer) error = http::error::body_limit;
    if (error) throw std::runtime_error(describe_failure(address, error));
    response.status = parser.get().result_int();
    boost::beast::flat_buffer& body = parser.get().body();
    const std::string_view piece(static_cast<const char*>(body.data().data()), body.size());
    if (request.sink && response.status / 100 == 2) {
      if (!piece.empty()) request.sink(piece);
      deadline = std::chrono::steady_clock::now() + request.patience;
    } else {
      response.body += piece;
    }
    body.clear();
  }
  check_for_proxy(address, parser.get());
  return response;
}

}  // namespace

std::string percent_encode(std::string_view text) { return boost::urls::encode(text, boost::urls::unreserved_chars); }

HttpResponse send_http(const Address& address, const HttpRequest& request) {
  constexpr std::chrono::milliseconds longest_connect = std::chrono::seconds(5);
  Steps steps;
  Stream stream(steps.io());
  steps.connect(stream, address, std::min(request.patience, longest_connect));

  http::request<http::string_body> message(http::string_to_verb(request.method), request.target, 11, request.body);
  message.set(http::field::host, address.without_interface().authority());
  message.set(http::field::user_agent, "ludus/" LUDUS_VERSION);
  if (!request.bearer_token.empty()) message.set(http::field::authorization, "Bearer " + request.bearer_token);
  if (!request.body.empty()) message.set(http::field::content_type, request.content_type);
  message.keep_alive(false);
  message.prepare_payload();

  const ErrorCode error =
      steps.run(request.patience, [&](const Steps::Done& done) { http::async_write(stream, message, done); });
  // A server may refuse an upload before it has read it all. Its answer then says more than the failed write.
  if (error == boost::asio::error::timed_out) throw std::runtime_error(describe_failure(address, error));
  return read_response(steps, stream, address, request);
}

}  // namespace ludus::client
