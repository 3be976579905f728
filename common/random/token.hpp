#pragma once

#include <string>
#include <string_view>

namespace ludus {

// 128 unpredictable bits, as 32 hexadecimal digits.
std::string new_token();

// The SHA-256 of a token, in hexadecimal. This is what gets stored and compared.
std::string hash_token(std::string_view token);

}  // namespace ludus
