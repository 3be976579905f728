#pragma once

#include <fmt/format.h>

#include "protocol/json.hpp"

namespace ludus::client {

inline void print_json(const Json& value) {
  // Escaping all but ASCII keeps every control character away from the terminal.
  fmt::print("{}\n", value.dump(2, ' ', true, Json::error_handler_t::replace));
}

}  // namespace ludus::client
