#pragma once

#include "server/store/erased_players.hpp"

namespace ludus::store {

// Takes the erased out of the stored rosters and open lessons, and deletes the rooms of erased classes. A seat in a
// game keeps its number. Throws Damage if one of those that name them cannot be read.
void erase_from_rooms(Database& database, const ErasedIds& erased_ids, const ErasedPlayers& players);

// The answers that this would take from the rooms' present games, as one JSON object each.
std::vector<std::string> answers_in_rooms(Database& database, const ErasedIds& erased_ids,
                                          const ErasedPlayers& players);

}  // namespace ludus::store
