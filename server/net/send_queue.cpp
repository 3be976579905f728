#include "server/net/send_queue.hpp"

namespace ludus::net {
namespace {

constexpr size_t most_spare_buffers = 256;
constexpr size_t largest_spare_buffer = 4096;
constexpr size_t long_queue = size_t{16} * 1024;

}  // namespace

void SendQueue::append(std::string_view bytes) {
  if (bytes_.empty() && !shared_.spare_buffers.empty()) {
    bytes_ = std::move(shared_.spare_buffers.back());
    shared_.spare_buffers.pop_back();
  }
  bytes_ += bytes;
  shared_.total_bytes += bytes.size();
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
  shared_.total_bytes -= size;
  if (size == 0 || !bytes_.empty()) return;
  std::string buffer;
  buffer.swap(bytes_);
  if (buffer.capacity() <= largest_spare_buffer && shared_.spare_buffers.size() < most_spare_buffers) {
    shared_.spare_buffers.push_back(std::move(buffer));
  }
}

bool SendQueue::is_too_long(size_t own_limit, size_t limit_of_all) const {
  return bytes_.size() > own_limit || (shared_.total_bytes > limit_of_all && bytes_.size() > long_queue);
}

}  // namespace ludus::net
