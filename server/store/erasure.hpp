#pragma once

#include "server/store/erased_players.hpp"

// Erasing from one database: the live one, or a copy in any format, which stays in that format. Call these in a
// transaction.
namespace ludus::store {

// It erases what the ids name and all that this database knows to belong with it, and adds both to the database's own
// list. It returns what it took from players.
ErasedPlayers carry_out(Database& database, ErasedIds erased_ids);

// The last step of that again, for what the players have stored since.
void erase_players(Database& database, const ErasedPlayers& players);

// Notes that a player has come to a class's door, as that pupil or as nobody.
void note_visitor(Database& database, const std::string& class_id, const std::string& player, const std::string& pupil);

// Notes that the pupil's card has signed a player in. That outlasts the sign-in, as the pupil's name on the player
// does.
void note_use_of_card(Database& database, const std::string& class_id, const std::string& player,
                      const std::string& pupil);

}  // namespace ludus::store
