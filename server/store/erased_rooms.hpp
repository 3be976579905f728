#pragma once

#include "server/store/erased_players.hpp"
#include "server/store/given_texts.hpp"

namespace ludus::store {

// A stored room that mentions an erased class, pupil or player.
struct RoomOfErased {
  std::string key;
  Json roster;
  SeatNumbers seats;            // of the erased
  std::vector<Json> occupants;  // those seats, and those of the erased who watch

  int64_t game() const { return roster.at("game_id"); }  // 0 until the deal
};

// It changes nothing.
std::vector<RoomOfErased> find_rooms_of_erased(Database& database, const ErasedIds& erased_ids,
                                               const ErasedPlayers& players);

// Takes the erased out of the stored rosters and open lessons. It deletes the rooms of erased classes, and those of
// erased pupils' homework. A seat in any other game keeps its number. Throws Damage if one of those that name them
// cannot be read.
void erase_from_rooms(Database& database, const ErasedIds& erased_ids, const ErasedPlayers& players);

}  // namespace ludus::store
