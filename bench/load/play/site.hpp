#pragma once

#include <cstdint>
#include <string>

#include "bench/load/net/loop.hpp"
#include "protocol/json.hpp"

namespace ludus::load {

inline constexpr std::chrono::milliseconds retry_delay{20};

// Where the clients find the server.
struct Site {
  uint16_t port = 0;  // 0 while it is down
  size_t kills = 0;
  std::string admin_token;

  // An HTTP request as the admin, sent again if a kill cuts it off. Any other failure is a fault.
  Task<std::string> text(std::string method, std::string target, Json body = nullptr) const;
  Task<Json> json(std::string method, std::string target, Json body = nullptr) const;
};

}  // namespace ludus::load
