#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "server/store/players.hpp"

namespace ludus::rooms {

class Room;

// A player's connection. No call may come back into the rooms before it returns.
class Link {
 public:
  virtual ~Link() = default;
  virtual void push(std::string_view message) = 0;

  // The player has connected elsewhere, and this link no longer speaks for them.
  virtual void replaced() = 0;

  // The same, because the player has been erased.
  virtual void erased() = 0;
};

struct Player : store::PlayerRow {
  Link* link = nullptr;        // null while disconnected
  Room* room = nullptr;        // by the working state
  Room* shown_room = nullptr;  // by the stored state
  uint64_t last_seq = 0;
  bool is_draft = false;  // see Players::draft

  // These are of the latest connection, and are never stored.
  bool is_outsider = false;
  std::string network;
};

using PlayerPtr = std::shared_ptr<Player>;

}  // namespace ludus::rooms
