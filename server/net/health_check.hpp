#pragma once

#include <cstdint>
#include <string>

#include "server/net/service.hpp"

namespace ludus::net {

// The status and body of a server's answer to GET /healthz. Throws std::runtime_error with the cause if none comes.
HttpResponse ask_for_health(const std::string& address, uint16_t port);

}  // namespace ludus::net
