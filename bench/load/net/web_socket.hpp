#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "bench/load/net/loop.hpp"

namespace ludus::load {

// One WebSocket to /ws on a loopback port. It keeps Beast out of the headers.
class WebSocket {
 public:
  WebSocket();

  // False if the server is not there, or refuses.
  Task<bool> open(uint16_t port);

  // Hands over each message, and ends with the connection.
  Task<> read_all(std::function<void(std::string_view)> receive);

  void send(std::string text);
  void close();

  // Since the kernel last took in data for it, whenever that was read. It is exact to a tick of the kernel's clock.
  Clock::duration time_since_last_data() const;

 private:
  struct Stream;
  std::shared_ptr<Stream> stream_;
};

}  // namespace ludus::load
