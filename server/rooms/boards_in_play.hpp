#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "server/rooms/room_state.hpp"

namespace ludus::rooms {

// The boards of letters that the server has dealt, while they are being played. A room with a copy of one would list
// all its words at once. To refuse that copy costs the honest players nothing.
class BoardsInPlay {
 public:
  // For a room whose game has started or finished, or has been restored.
  void follow(const RoomState& state);

  // Throws a `bad_option` Refusal if the options fix a board that is much like one of them, however it is turned.
  void require_no_copy(const Json& options) const;

 private:
  std::map<int64_t, std::string> by_game_;  // one letter for each cube, row by row
};

}  // namespace ludus::rooms
