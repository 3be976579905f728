#pragma once

#include "server/rooms/players.hpp"
#include "server/store/rooms.hpp"
#include "server/words/word_bank.hpp"

namespace ludus::rooms {

// All rooms share these.
struct Services {
  Runtime& runtime;
  store::Store& store;
  Players& players;
  words::WordBank& words;
  store::LastIds last_ids;
};

}  // namespace ludus::rooms
