#include "bench/load/checks/imp.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

namespace ludus::load {
namespace {

using Socket = asio::ip::tcp::socket;

constexpr std::chrono::milliseconds pause_between_connections{100};

Task<bool> send_bytes(Socket& socket, const std::string& bytes, Imp::Totals& totals) {
  boost::system::error_code error;
  const size_t sent =
      co_await asio::async_write(socket, asio::buffer(bytes), asio::redirect_error(asio::use_awaitable, error));
  totals.bytes_sent += sent;
  co_return !error;
}

Task<> flood(Socket& socket, const Mischief& mischief, Imp::Totals& totals) {
  bool is_open = co_await send_bytes(socket, mischief.opening, totals);
  while (is_open && !mischief.flood.empty()) is_open = co_await send_bytes(socket, mischief.flood, totals);
}

Task<> discard_input(Socket& socket, Imp::Totals& totals) {
  static std::array<char, 65536> bin;
  boost::system::error_code error;
  while (!error) {
    const size_t read =
        co_await socket.async_read_some(asio::buffer(bin), asio::redirect_error(asio::use_awaitable, error));
    totals.bytes_read += read;
  }
  socket.close(error);
}

Task<> misbehave_once(uint16_t port, const Mischief& mischief, Imp::Totals& totals) {
  boost::system::error_code error;
  auto noting_error = asio::redirect_error(asio::use_awaitable, error);
  const asio::ip::tcp::endpoint server(asio::ip::address_v4::loopback(), port);
  Socket socket(loop());
  co_await socket.async_connect(server, noting_error);
  if (error) co_return;
  // Closing then leaves no port waiting, of which the class, on the same machine, would run short.
  socket.set_option(Socket::linger(true, 0), error);
  ++totals.connections;
  if (!mischief.request.empty()) {
    std::string answer;
    co_await send_bytes(socket, mischief.request, totals);
    co_await asio::async_read_until(socket, asio::dynamic_buffer(answer), "\r\n\r\n", noting_error);
    if (!answer.starts_with("HTTP/1.1 101")) co_return;
  }
  std::vector<Task<>> tasks;
  tasks.push_back(flood(socket, mischief, totals));
  if (mischief.reads) tasks.push_back(discard_input(socket, totals));
  co_await all_of(std::move(tasks));
}

Task<> misbehave(uint16_t port, const Mischief& mischief, Imp::Totals& totals) {
  while (true) {
    co_await misbehave_once(port, mischief, totals);
    co_await sleep_for(pause_between_connections);
  }
}

// Connections open a few at a time: a burst would only overflow the kernel's queue, and never reach the server.
Task<> misbehave_until(std::stop_token stop, uint16_t port, const Mischief& mischief, Imp::Totals& totals) {
  for (size_t begun = 0; !stop.stop_requested();) {
    const size_t due = std::min(mischief.connections, begun + 50);
    for (; begun < due; ++begun) spawn(misbehave(port, mischief, totals));
    co_await sleep_for(std::chrono::milliseconds(10));
  }
}

}  // namespace

// The thread's loop ends with it, and closes the connections.
Imp::Imp(const OwnServer& server, const Mischief& mischief)
    : thread_([this, &mischief, port = server.site().port](std::stop_token stop) {
        run(misbehave_until(std::move(stop), port, mischief, totals_));
      }) {}

}  // namespace ludus::load
