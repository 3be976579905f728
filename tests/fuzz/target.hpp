#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

#include "common/text/unicode.hpp"

// What libFuzzer calls with each input. Every target defines it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);

namespace ludus::fuzz {

inline std::string_view bytes_of(const uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

// Ends the run with a finding if the promise is broken.
inline void require(bool holds, std::string_view promise, std::string_view evidence = "") {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n%s\n", std::string(promise).c_str(), printable(evidence).c_str());
  std::abort();
}

inline void require_printable(std::string_view text) {
  require(printable(text) == text, "what is shown to a person is UTF-8 without controls", text);
}

inline void require_message(std::string_view text) {
  require(!text.empty(), "a refusal names its cause");
  require_printable(text);
}

// Whether the reader took its input. It may refuse only with std::invalid_argument and a message.
template <class Read>
bool accepts(const Read& read) {
  try {
    read();
    return true;
  } catch (const std::invalid_argument& refusal) {
    require_message(refusal.what());
    return false;
  }
}

}  // namespace ludus::fuzz
