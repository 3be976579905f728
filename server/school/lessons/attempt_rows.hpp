#pragma once

#include "server/rooms/room.hpp"
#include "server/store/lessons.hpp"

namespace ludus::school {

// What the events show of the knowledge of a room's pupils. The caller says which lesson or assignment that is for.
std::vector<store::AttemptRow> attempt_rows(const rooms::Room& room, const games::Events& events);

}  // namespace ludus::school
