#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "common/text/decode.hpp"
#include "protocol/json.hpp"

namespace ludus {

// Puts each parameter in the place {name}. Braces that name none are text, and so is all that a parameter holds.
std::string with_places_filled(std::string_view sentence, const Json& params);

// A request that cannot be granted. It is thrown before anything has changed, and becomes an `error` reply.
class Refusal : public std::runtime_error {
 public:
  // The sentence is one that a pupil can act on. The parameters fill its named places, so that a client can word it
  // in another language: Refusal("in_a_game", "You are playing in room {room}.", {{"room", code}}).
  Refusal(std::string code, const std::string& sentence, Json params = Json::object());

  // A reason tells programs more than the code does.
  Refusal because(std::string reason) const;

  const std::string& code() const { return parts_->code; }
  const std::string& reason() const { return parts_->reason; }
  const Json& params() const { return parts_->params; }

  // The fields of an `error` reply, or the body of an HTTP error.
  Json to_json() const;
  static Refusal from_json(const Json& error);

 private:
  struct Parts {
    std::string code;
    std::string sentence;
    Json params;
    std::string reason;
  };

  explicit Refusal(Parts parts);

  std::shared_ptr<const Parts> parts_;  // copying an exception must not throw
};

// Calls a reader of users' files, and makes its complaint a Refusal.
template <class Read>
auto refusing_bad_file(const Read& read) {
  try {
    return read();
  } catch (const WrongEncoding& error) {
    if (error.line == 0) throw Refusal("bad_request", error.what());
    // The complaint quotes the file, so it cannot be a template itself.
    throw Refusal("bad_request", "{complaint}", {{"complaint", error.what()}, {"line", error.line}});
  } catch (const std::invalid_argument& error) {
    throw Refusal("bad_request", error.what());
  }
}

inline Refusal storage_failure() {
  return {"storage_failed", "The server could not save that, so nothing has changed. Try again in a moment."};
}

}  // namespace ludus
