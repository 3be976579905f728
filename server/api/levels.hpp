#pragma once

#include "protocol/fields.hpp"
#include "server/store/players.hpp"

namespace ludus::api {

// The Parimpar levels that a player or a class has saved, by slot.
using OwnLevels = std::map<int64_t, store::SavedLevel>;

// All slots, with the built-in levels where none is saved.
Json shown_levels(const OwnLevels& own);

// These throw a Refusal.
int64_t slot_in(const Fields& request);
void require_unlocked(const OwnLevels& own, int64_t slot);
const store::SavedLevel& saved_level(const OwnLevels& own, int64_t slot);
store::SavedLevel checked_level(const Json& rules);

}  // namespace ludus::api
