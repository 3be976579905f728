#include "server/net/send_queue.hpp"

namespace ludus::net {
namespace {

// An empty queue keeps no more memory than a move needs.
constexpr size_t kept_capacity = 1024;
constexpr size_t long_queue = size_t{16} * 1024;

}  // namespace

void SendQueue::append(std::string_view bytes) {
  bytes_ += bytes;
  total_ += bytes.size();
}

// RFC 6455, section 5.2: one final, unmasked frame.
void SendQueue::append_frame(Opcode opcode, std::string_view payload) {
  const uint64_t size = payload.size();
  std::string header(1, static_cast<char>(0x80 | static_cast<int>(opcode)));
  if (size < 126) {
    header += static_cast<char>(size);
  } else {
    const bool is_short = size <= UINT16_MAX;
    header += static_cast<char>(is_short ? 126 : 127);
    for (int shift = is_short ? 8 : 56; shift >= 0; shift -= 8) header += static_cast<char>(size >> shift);
  }
  append(header);
  append(payload);
}

void SendQueue::consume(size_t size) {
  bytes_.erase(0, size);
  total_ -= size;
  if (bytes_.empty() && bytes_.capacity() > kept_capacity) bytes_.shrink_to_fit();
}

bool SendQueue::is_too_long(size_t own_limit) const {
  return bytes_.size() > own_limit || (total_ > max_queued_bytes_in_all && bytes_.size() > long_queue);
}

}  // namespace ludus::net
