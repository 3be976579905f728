#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace ludus {

// A request that cannot be granted. It is thrown before anything has changed, and becomes an `error` reply.
class Refusal : public std::runtime_error {
 public:
  // The message is a sentence that a pupil can act on.
  Refusal(std::string code, const std::string& message) : std::runtime_error(message), code_(std::move(code)) {}

  const std::string& code() const { return code_; }

 private:
  std::string code_;
};

inline Refusal storage_failure() {
  return {"storage_failed", "The server could not save that, so nothing has changed. Try again in a moment."};
}

}  // namespace ludus
