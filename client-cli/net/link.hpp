#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "client-cli/net/address.hpp"
#include "client-cli/net/event_loop.hpp"

namespace ludus::client {

// What happens to a link. These run on the main thread, and never after the link is destroyed.
struct LinkEvents {
  std::function<void()> opened;
  std::function<void(const std::string& message)> received;
  // The last event, also of a link that never opened. The close code is 0 unless the server sent one.
  std::function<void(const std::string& cause, uint16_t close_code)> lost;
};

// One connection that carries text messages. Destroying it closes it.
class Link {
 public:
  virtual ~Link() = default;

  // Only after `opened`. Never blocks.
  virtual void send(std::string message) = 0;
};

// Makes a link that starts to connect after a delay.
using Dial = std::function<std::unique_ptr<Link>(std::chrono::milliseconds delay, LinkEvents events)>;

// Dials /ws. Each link has its own thread, on which `locate` is called, so that may block and may throw.
// A link pings a silent server, and is lost if no answer comes.
Dial dial_websocket(std::shared_ptr<Mailbox> mailbox, std::function<Address()> locate);

}  // namespace ludus::client
