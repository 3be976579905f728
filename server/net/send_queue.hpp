#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ludus::net {

inline constexpr size_t max_queued_bytes_in_all = size_t{256} * 1024 * 1024;

enum class Opcode : uint8_t { text = 1, close = 8, ping = 9 };

// The bytes that wait to go out on one WebSocket. Frames are put together here because Beast makes a system call for
// each message, and here all that a commit has for a connection goes out in one.
class SendQueue {
 public:
  // What all queues share. An empty queue has no buffer: the few that are in use pass from one to the next, and so stay
  // in the processor's cache.
  struct Shared {
    size_t total_bytes = 0;
    std::vector<std::string> spare_buffers;
  };

  explicit SendQueue(Shared& shared) : shared_(shared) {}
  SendQueue(const SendQueue&) = delete;
  SendQueue& operator=(const SendQueue&) = delete;
  ~SendQueue() { shared_.total_bytes -= bytes_.size(); }

  void append(std::string_view bytes);
  void append_frame(Opcode opcode, std::string_view payload);

  std::string_view waiting() const { return bytes_; }
  void consume(size_t size);

  // Whether this queue is over its own limit, or is one of the long ones while all together are over theirs.
  bool is_too_long(size_t own_limit, size_t limit_of_all = max_queued_bytes_in_all) const;

 private:
  std::string bytes_;
  Shared& shared_;
};

}  // namespace ludus::net
