#pragma once

#include <string_view>

namespace ludus::api {

// Throws a Refusal if the text is not a length that targets can have.
size_t target_length(std::string_view text);

}  // namespace ludus::api
