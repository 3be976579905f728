#pragma once

#include <fmt/format.h>

#include "protocol/json.hpp"

namespace ludus::client {

// An indent of -1 keeps it to one line.
inline void print_json(const Json& value, int indent = 2) {
  // Escaping all but ASCII keeps every control character away from the terminal.
  fmt::print("{}\n", value.dump(indent, ' ', true, Json::error_handler_t::replace));
}

}  // namespace ludus::client
