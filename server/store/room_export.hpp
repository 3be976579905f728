#pragma once

#include "server/store/erased_players.hpp"

namespace ludus::store {

// Each text is one JSON object.
struct ExportedRooms {
  std::vector<std::string> rooms;    // with those pupils' seats, moves and replies, and nobody else's
  std::vector<std::string> answers;  // all that they have typed or chosen in those rooms' games
};

// What the stored rooms hold of those pupils and their players.
ExportedRooms export_rooms(Database& database, const ErasedIds& pupils, const ErasedPlayers& players);

}  // namespace ludus::store
