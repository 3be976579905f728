#pragma once

// What the HTTP and WebSocket code share. Only this folder includes Asio and Beast.

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/beast/http/message.hpp>
#include <chrono>
#include <functional>
#include <string>

#include "client-cli/net/address.hpp"
#include "client-cli/net/stream.hpp"

namespace ludus::client {

// Runs asynchronous operations one after another on the calling thread, each with a time limit.
class Steps {
 public:
  // A completion handler for any operation.
  struct Done {
    std::function<void(ErrorCode)> report;
    void operator()(ErrorCode error, const auto&...) const { report(error); }
  };

  boost::asio::io_context& io() { return io_; }

  // Calls `start`, and waits for the operation that it begins. After a timeout the socket is of no more use.
  ErrorCode run(std::chrono::milliseconds limit, const std::function<void(Done)>& start);

  // With the TLS handshake, if the address asks for one. Throws Unreachable.
  void connect(Stream& stream, const Address& address, std::chrono::milliseconds limit);

 private:
  boost::asio::io_context io_{1};
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> work_{io_.get_executor()};
};

// "Cannot reach ADDRESS: CAUSE."
std::string describe_failure(const Address& address, ErrorCode error);

// Throws std::runtime_error with such a sentence if the answer is a proxy's, which did not pass the request on.
void check_for_proxy(const Address& address, const boost::beast::http::response_header<>& answer);

}  // namespace ludus::client
