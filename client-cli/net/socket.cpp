#include "client-cli/net/socket.hpp"

#include <fmt/format.h>

#include <boost/asio/connect.hpp>
#include <boost/beast/core/error.hpp>
#include <boost/beast/http/error.hpp>
#include <boost/beast/websocket/error.hpp>
#include <memory>
#include <optional>

#include "client-cli/net/http.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

std::string cause_of(ErrorCode error) {
  namespace asio = boost::asio;
  namespace beast = boost::beast;
  if (error == asio::error::timed_out || error == beast::error::timeout) return "it does not answer";
  if (error == asio::error::host_not_found || error == asio::error::host_not_found_try_again) {
    return "no machine of that name was found";
  }
  if (error == asio::error::eof || error == beast::http::error::end_of_stream ||
      error == beast::websocket::error::closed || error == asio::ssl::error::stream_truncated) {
    return "it closed the connection";
  }
  if (error == beast::websocket::error::upgrade_declined) return "it is full, or is not a Ludus server";
  if (error == beast::http::error::bad_version) return "it is not a Ludus server";
  if (error == beast::http::error::partial_message) return "its answer was cut short";
  if (error.category() == asio::error::get_ssl_category() &&
      ERR_GET_REASON(static_cast<unsigned>(error.value())) == SSL_R_WRONG_VERSION_NUMBER) {
    return "it does not use TLS on that port. Try http://";
  }
  return ascii_lower(error.message());
}

std::string cannot_reach(const Address& address, std::string_view cause) {
  return fmt::format("Cannot reach the server at {}: {}.", address.text(), cause);
}

}  // namespace

ErrorCode Steps::run(std::chrono::milliseconds limit, const std::function<void(Done)>& start) {
  const auto outcome = std::make_shared<std::optional<ErrorCode>>();
  start({[outcome](ErrorCode error) { *outcome = error; }});
  const auto deadline = std::chrono::steady_clock::now() + limit;
  while (!*outcome && io_.run_one_until(deadline) > 0) {
  }
  return outcome->value_or(boost::asio::error::timed_out);
}

void Steps::connect(Stream& stream, const Address& address, std::chrono::milliseconds limit) {
  using Resolver = boost::asio::ip::tcp::resolver;
  Stream::Socket& socket = stream.next_layer();
  ErrorCode error;
  const auto endpoints =
      Resolver(io_).resolve(address.host, std::to_string(address.port), Resolver::numeric_service, error);
  if (!error) error = run(limit, [&](const Done& done) { boost::asio::async_connect(socket, endpoints, done); });
  if (!error) socket.set_option(boost::asio::ip::tcp::no_delay(true));
  if (!error && address.uses_tls) {
    error = run(limit, [&](const Done& done) { stream.async_secure(address.without_interface().host, done); });
  }
  if (!error) return;
  const std::string fault = stream.certificate_fault();
  throw Unreachable(cannot_reach(address, fault.empty() ? cause_of(error) : fault));
}

std::string describe_failure(const Address& address, ErrorCode error) { return cannot_reach(address, cause_of(error)); }

void check_for_proxy(const Address& address, const boost::beast::http::response_header<>& answer) {
  namespace http = boost::beast::http;
  if (answer.result() == http::status::bad_gateway || answer.result() == http::status::gateway_timeout) {
    throw std::runtime_error(cannot_reach(address, "its proxy answers, but the server behind it does not"));
  }
  // It is not followed, since a token must go only where the user has said.
  if (const std::string_view location = answer[http::field::location]; location.starts_with("https://")) {
    const std::string_view origin = location.substr(0, location.find('/', std::string_view("https://").size()));
    throw std::runtime_error(cannot_reach(address, "it sends its visitors to " + printable(origin.substr(0, 300))));
  }
}

}  // namespace ludus::client
