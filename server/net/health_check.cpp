#include "server/net/health_check.hpp"

#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "common/text/ascii.hpp"
#include "server/net/connections.hpp"

namespace ludus::net {
namespace {

constexpr std::chrono::seconds health_check_time{10};
constexpr size_t longest_health_answer = 4096;

}  // namespace

HttpResponse ask_for_health(const std::string& address, uint16_t port) {
  static constexpr std::string_view request = "GET /healthz HTTP/1.0\r\n\r\n";
  asio::io_context io(1);
  TcpSocket socket(io.get_executor());
  std::string answer;
  ErrorCode outcome = asio::error::timed_out;
  socket.async_connect({asio::ip::make_address(address), port}, [&](ErrorCode error) {
    if (!error) asio::write(socket, asio::buffer(request), error);
    if (error) {
      outcome = error;
      return;
    }
    asio::async_read(socket, asio::dynamic_buffer(answer, longest_health_answer),
                     [&outcome](ErrorCode end, size_t) { outcome = end; });
  });
  io.run_for(health_check_time);

  const auto words = split(answer, ' ');
  const size_t head_end = answer.find("\r\n\r\n");
  if (words.size() < 2 || head_end == std::string::npos) throw std::runtime_error(outcome.message());
  return {.status = static_cast<int>(parse_integer(words[1]).value_or(0)), .body = answer.substr(head_end + 4)};
}

}  // namespace ludus::net
