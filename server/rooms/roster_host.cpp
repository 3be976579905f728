#include "server/rooms/roster.hpp"

namespace ludus::rooms {

const Occupant* Roster::away_host() const {
  const Occupant* found = nullptr;
  for_each_member([&found](const Occupant& member, auto) {
    if (member.is_away_host) found = &member;
  });
  return found;
}

void Roster::set_away_host(const Player* player) {
  for (auto* group : {&seats, &spectators}) {
    for (Occupant& occupant : *group) occupant.is_away_host = player && occupant.player.get() == player;
  }
}

// A stand-in who goes away too has no claim to the room.
void Roster::appoint_stand_in(const PlayerPtr& stand_in) {
  if (!away_host()) set_away_host(host.get());
  host = stand_in;
}

void Roster::give_room_back() {
  host = away_host()->player;
  set_away_host(nullptr);
}

void Roster::replace_absent_host() {
  if (lesson || find(*host)) return;
  host = first_connected();
  for_each_member([this](const Occupant& member, auto) {
    if (!host) host = member.player;
  });
  if (host && find(*host)->is_away_host) give_room_back();
}

}  // namespace ludus::rooms
