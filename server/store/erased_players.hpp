#pragma once

#include "server/store/erased_ids.hpp"

namespace ludus::store {

// What an erasure takes from one player. Two children can use one player in turn, by changing its name.
struct ErasedPlayer {
  bool is_whole = false;        // nobody else has used it
  bool loses_token = false;     // its present name is erased
  std::set<std::string> names;  // the erased ones

  bool covers(const std::string& name) const { return is_whole || names.contains(name); }
};

using ErasedPlayers = std::map<std::string, ErasedPlayer>;  // by id

// It finds the players that the erased pupils and classes have used, and which of their names are not somebody else's.
// It changes nothing, and needs a database that has classes.
ErasedPlayers find_erased_players(Database& database, const ErasedIds& erased_ids);

}  // namespace ludus::store
