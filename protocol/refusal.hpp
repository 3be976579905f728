#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace ludus {

// A request that cannot be granted. It is thrown before anything has changed, and becomes an `error` reply.
class Refusal : public std::runtime_error {
 public:
  // The message is a sentence that a pupil can act on. A reason tells programs more than the code does.
  Refusal(std::string code, const std::string& message, std::string reason = "")
      : std::runtime_error(message), code_(std::move(code)), reason_(std::move(reason)) {}

  const std::string& code() const { return code_; }
  const std::string& reason() const { return reason_; }

 private:
  std::string code_;
  std::string reason_;
};

// Calls a reader of users' files, and makes its complaint a Refusal.
template <class Read>
auto refusing_bad_file(const Read& read) {
  try {
    return read();
  } catch (const std::invalid_argument& error) {
    throw Refusal("bad_request", error.what());
  }
}

inline Refusal storage_failure() {
  return {"storage_failed", "The server could not save that, so nothing has changed. Try again in a moment."};
}

}  // namespace ludus
