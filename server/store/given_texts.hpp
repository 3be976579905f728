#pragma once

#include <set>

#include "protocol/json.hpp"
#include "server/store/database.hpp"

// An answer in a game's journal or record is an event with a "seat", and with its text as "given". A player can type
// anything there, so it is personal data. No game needs it to replay.
namespace ludus::store {

using SeatNumbers = std::set<size_t>;

// Blanks the texts of those seats, and drops the replies that quote them.
void erase_given_texts(Database& database, int64_t game, const SeatNumbers& seats);

}  // namespace ludus::store
