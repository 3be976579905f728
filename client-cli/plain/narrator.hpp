#pragma once

#include <optional>
#include <string>

#include "client-cli/mode/mode.hpp"

namespace ludus::client {

// "The game is Target Word, 4 letters."
std::string options_sentence(const Description& game, const Room& room);

// What a command starts with in that room: a slash where a bare word is a move, and else nothing.
const char* slash_in(const Room& room);

// Puts what happens in the room into sentences.
class Narrator {
 public:
  explicit Narrator(const Mode& mode) : mode_(mode), session_(mode.session()) {}

  // What has changed since the last call.
  Texts news();

  // How soon there will be news of a race's clock, if ever.
  std::optional<std::chrono::milliseconds> next_warning() const;

  // For when the player has gone, and their room is nobody else's news.
  void forget_room() { told_.reset(); }

  // How things stand.
  Texts situation() const;

 private:
  Texts changes();
  Texts warn_of_time();
  Texts describe_lobby(const Room& room) const;
  Texts describe_results(const Room& room, bool with_debrief) const;
  Texts describe_turn(const Room& room) const;
  Texts new_stage(const Room& before, const Room& room) const;
  Texts changes_in_play(const Room& before, const Room& room) const;
  Texts announce(const Room& room, const Result& result) const;

  const Mode& mode_;
  const Session& session_;
  std::optional<Room> told_;
  std::optional<std::chrono::milliseconds> warn_at_;  // the time left that is the next to be told
};

}  // namespace ludus::client
