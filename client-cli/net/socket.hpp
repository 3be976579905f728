#pragma once

// What the HTTP and WebSocket code share. Only this folder includes Asio and Beast.

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <chrono>
#include <functional>
#include <string>

#include "client-cli/net/address.hpp"

namespace ludus::client {

using ErrorCode = boost::system::error_code;
using Socket = boost::asio::ip::tcp::socket;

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

  ErrorCode connect(Socket& socket, const Address& address, std::chrono::milliseconds limit);

 private:
  boost::asio::io_context io_{1};
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> work_{io_.get_executor()};
};

// "Cannot reach ADDRESS: CAUSE."
std::string describe_failure(const Address& address, ErrorCode error);

}  // namespace ludus::client
