#pragma once

// The two UDP packets by which a client finds the servers of its network. docs/develop/protocol.md describes them.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ludus::discovery {

inline constexpr uint16_t udp_port = 7373;
inline constexpr size_t max_server_name_characters = 64;

// A query is padded to this, and no reply is longer. So a forged sender gains nothing by the detour.
inline constexpr size_t packet_bytes = 768;

struct Reply {
  std::string nonce;      // the query's
  std::string server_id;  // new at each start; it tells that two addresses are one server
  uint16_t port = 0;      // of HTTP, at the address that the reply comes from
  std::string name;
  std::string public_url;  // may be empty

  bool operator==(const Reply&) const = default;
};

// A nonce, like a server's id, is 32 hexadecimal digits.
std::string write_query(std::string_view nonce);
std::string write_reply(const Reply& reply);

// These give nothing for any other bytes. A reply's name and URL are safe to print, but are only the sender's claim.
std::optional<std::string> read_query(std::string_view packet);
std::optional<Reply> read_reply(std::string_view packet);

}  // namespace ludus::discovery
