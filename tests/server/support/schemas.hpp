#pragma once

#include <string>

#include "protocol/json.hpp"

namespace ludus::test {

// Why the value does not fit a published schema; empty if it does. The pointer picks a part of the document. Unlike a
// client, this also rejects fields that the schema does not list, so that nothing is sent undocumented.
std::string schema_faults(const Json& value, const std::string& document, const std::string& pointer = "");

}  // namespace ludus::test
