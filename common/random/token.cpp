#include "common/random/token.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include <array>

#include "common/random/random.hpp"

namespace ludus {

std::string new_token() {
  Random random = Random::unpredictable();
  return fmt::format("{:016x}{:016x}", random.next(), random.next());
}

std::string hash_token(std::string_view token) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(token.data()), token.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace ludus
