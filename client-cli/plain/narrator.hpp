#pragma once

#include <optional>
#include <string>

#include "client-cli/session/session.hpp"

namespace ludus::client {

// Puts what happens in the room into sentences.
class Narrator {
 public:
  explicit Narrator(const Session& session) : session_(session) {}

  // What has changed since the last call.
  Texts news();

  // How things stand.
  Texts situation() const;

 private:
  Texts describe_lobby(const Room& room) const;
  Texts describe_results(const Room& room) const;
  Texts describe_turn(const Room& room) const;
  Texts new_stage(const Room& room) const;
  Texts changes_in_play(const Room& before, const Room& room) const;
  Texts announce(const Room& room, const Result& result) const;

  const Session& session_;
  std::optional<Room> told_;
};

}  // namespace ludus::client
