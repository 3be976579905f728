#include "tests/e2e/wire.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

#include "protocol/protocol.hpp"
#include "tests/support/process.hpp"

namespace ludus::test {

Wire::Wire(uint16_t port) : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const timeval timeout{.tv_sec = patience.count()};
  const int on = 1;
  ::setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
  ::setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::runtime_error("cannot connect");
  }
}

Wire::~Wire() { ::close(socket_); }

bool Wire::write(std::string_view bytes) const {
  return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

bool Wire::read_more() {
  std::array<char, 65536> block{};
  const ssize_t size = ::recv(socket_, block.data(), block.size(), 0);
  if (size < 0 && errno == EAGAIN) throw std::runtime_error("gave up waiting for the server");
  if (size > 0) unread_.append(block.data(), static_cast<size_t>(size));
  return size > 0;
}

std::string Wire::read(size_t size) {
  while (unread_.size() < size) {
    if (!read_more()) throw std::runtime_error("the connection ended after: " + unread_);
  }
  std::string bytes = unread_.substr(0, size);
  unread_.erase(0, size);
  return bytes;
}

std::string Wire::read_through(std::string_view end) {
  std::string bytes;
  while (!bytes.ends_with(end)) bytes += read(1);
  return bytes;
}

std::string Wire::read_to_end() {
  while (read_more()) {
  }
  return read(unread_.size());
}

std::string http_exchange(uint16_t port, std::string_view request) {
  Wire wire(port);
  wire.write(request);
  return wire.read_to_end();
}

Json http_json(uint16_t port, std::string_view method, std::string_view target, std::string_view body,
               std::string_view token) {
  const std::string response =
      http_exchange(port, fmt::format("{} {} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nAuthorization: Bearer "
                                      "{}\r\nContent-Length: {}\r\n\r\n{}",
                                      method, target, token, body.size(), body));
  return Json::parse(response.substr(response.find("\r\n\r\n")));
}

WirePlayer::WirePlayer(uint16_t port) : wire(port) {
  wire.write(
      "GET /ws HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
  const std::string response = wire.read_through("\r\n\r\n");
  if (!response.starts_with("HTTP/1.1 101")) throw std::runtime_error(response);
}

WirePlayer::WirePlayer(uint16_t port, const Json& greeting) : WirePlayer(port) {
  Json fields = greeting;
  fields["protocol"] = protocol_version;
  token = request("hello", fields).at("token");
}

bool WirePlayer::send_frame(int opcode, std::string_view payload, bool is_last) const {
  std::string frame(1, static_cast<char>((is_last ? 0x80 : 0) | opcode));
  const size_t size = payload.size();
  const int length_bytes = size > UINT16_MAX ? 8 : 2;
  if (size < 126) {
    frame += static_cast<char>(0x80 | size);
  } else {
    frame += length_bytes == 2 ? '\xFE' : '\xFF';
    for (int byte = length_bytes - 1; byte >= 0; --byte) frame += static_cast<char>(size >> (8 * byte));
  }
  return wire.write(frame.append(4, '\0').append(payload));  // a mask of zeros changes nothing
}

WirePlayer::Frame WirePlayer::read_frame() {
  const std::string head = wire.read(2);
  size_t size = static_cast<uint8_t>(head[1]);
  if (size >= 126) {
    for (const char byte : wire.read(std::exchange(size, 0) == 126 ? 2 : 8))
      size = size << 8 | static_cast<uint8_t>(byte);
  }
  return {head[0] & 0xF, wire.read(size)};
}

Json WirePlayer::read_message() {
  Frame frame = read_frame();
  for (; frame.opcode == ping; frame = read_frame()) send_frame(pong, frame.payload);
  Json message = Json::parse(frame.payload);
  if (message.at("type") == "view") view = message.at("view");
  if (message.at("type") == "patch") view.patch_inplace(message.at("ops"));
  return message;
}

void WirePlayer::send(const std::string& type, Json fields) {
  fields["id"] = next_id_++;
  fields["type"] = type;
  send_frame(text, to_text(fields));
}

Json WirePlayer::read_reply() {
  Json message = read_message();
  while (!message.contains("id")) message = read_message();
  return message;
}

Json WirePlayer::request(const std::string& type, const Json& fields) {
  send(type, fields);
  return read_reply();
}

void WirePlayer::wait_for(const std::string& pointer, const Json& value) {
  const Json::json_pointer place(pointer);
  while (!view.contains(place) || view.at(place) != value) read_message();
}

Json probe_of(std::string_view word, std::string_view key) {
  return {{"action", {{"type", "probe"}, {"word", word}}}, {"key", key}};
}

}  // namespace ludus::test
