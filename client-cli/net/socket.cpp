#include "client-cli/net/socket.hpp"

#include <fmt/format.h>

#include <boost/asio/connect.hpp>
#include <boost/beast/core/error.hpp>
#include <boost/beast/http/error.hpp>
#include <boost/beast/websocket/error.hpp>
#include <memory>
#include <optional>

#include "common/text/ascii.hpp"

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
      error == beast::websocket::error::closed) {
    return "it closed the connection";
  }
  if (error == beast::websocket::error::upgrade_declined) return "it is full, or is not a Ludus server";
  if (error == beast::http::error::bad_version) return "it is not a Ludus server";
  return ascii_lower(error.message());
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

ErrorCode Steps::connect(Socket& socket, const Address& address, std::chrono::milliseconds limit) {
  using Resolver = boost::asio::ip::tcp::resolver;
  ErrorCode error;
  const auto endpoints =
      Resolver(io_).resolve(address.host, std::to_string(address.port), Resolver::numeric_service, error);
  if (!error) error = run(limit, [&](const Done& done) { boost::asio::async_connect(socket, endpoints, done); });
  if (!error) socket.set_option(boost::asio::ip::tcp::no_delay(true));
  return error;
}

std::string describe_failure(const Address& address, ErrorCode error) {
  return fmt::format("Cannot reach the server at {}: {}.", address.text(), cause_of(error));
}

}  // namespace ludus::client
