#pragma once

#include <cstdint>
#include <string>

#include "protocol/json.hpp"

// Clients that write HTTP and WebSocket by hand, so that they can also write them wrongly.
namespace ludus::test {

// A blocking connection to a loopback port. A read throws std::runtime_error if the bytes do not come.
class Wire {
 public:
  explicit Wire(uint16_t port);
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;
  ~Wire();

  // False if the server has dropped the connection.
  bool write(std::string_view bytes) const;
  std::string read(size_t size);
  std::string read_through(std::string_view end);
  std::string read_to_end();

 private:
  bool read_more();

  int socket_;
  std::string unread_;
};

// Sends the bytes of one request, and gives the whole response.
std::string http_exchange(uint16_t port, std::string_view request);
Json http_json(uint16_t port, std::string_view method, std::string_view target, std::string_view body = "",
               std::string_view token = "");

class WirePlayer {
 public:
  struct Frame {
    int opcode = 0;
    std::string payload;
  };
  static constexpr int text = 1;
  static constexpr int binary = 2;
  static constexpr int close = 8;
  static constexpr int ping = 9;
  static constexpr int pong = 10;

  // Only does the handshake.
  explicit WirePlayer(uint16_t port);

  // Also says hello.
  WirePlayer(uint16_t port, const Json& greeting);

  bool send_frame(int opcode, std::string_view payload, bool is_last = true) const;
  Frame read_frame();

  void send(const std::string& type, Json fields);
  Json read_reply();
  Json request(const std::string& type, const Json& fields = Json::object());

  // Reads pushes, and answers pings, until the view has that value.
  void wait_for(const std::string& pointer, const Json& value);

  Wire wire;
  std::string token;
  Json view;

 private:
  Json read_message();

  int next_id_ = 1;
};

Json probe_of(std::string_view word, std::string_view key);

}  // namespace ludus::test
