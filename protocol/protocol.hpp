#pragma once

#include <cstddef>
#include <cstdint>

#include "common/files/embedded.hpp"

namespace ludus {

inline constexpr int protocol_version = 1;
inline constexpr uint16_t default_port = 7373;

inline constexpr size_t max_request_bytes = size_t{64} * 1024;
inline constexpr size_t max_upload_bytes = size_t{32} * 1024 * 1024;
inline constexpr int max_json_depth = 32;

// The WebSocket close code of a connection whose player has connected again elsewhere.
inline constexpr uint16_t close_code_replaced = 4000;

// And of one whose player has been erased.
inline constexpr uint16_t close_code_erased = 4001;

namespace embedded {
// openapi.json and the JSON Schemas.
EmbeddedFiles api_documents();
}  // namespace embedded

}  // namespace ludus
