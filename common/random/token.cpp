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

// The single call SHA256, like RAND_bytes, loads all of OpenSSL's algorithms. That is a tenth of the memory at rest.
std::string hash_token(std::string_view token) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256_CTX context;
  SHA256_Init(&context);
  SHA256_Update(&context, token.data(), token.size());
  SHA256_Final(digest.data(), &context);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace ludus
