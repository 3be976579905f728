#pragma once

#include <string>

#include "client-cli/net/event_loop.hpp"
#include "client-cli/server/join_links.hpp"
#include "client-cli/session/room.hpp"

namespace ludus::client {

// Keeps the links of the lobby that the user is in.
class LobbyLinks {
 public:
  // Asks in the background for each new lobby, and again after an outage: the server's address may have changed.
  void follow(EventLoop& loop, const Server& server, const Room* room, bool is_online);

  // Null until the answer has come.
  const JoinLinks* of(const Room& room) const { return room.code == code_ ? &links_ : nullptr; }

 private:
  std::string asked_for_;
  std::string code_;
  JoinLinks links_;
};

}  // namespace ludus::client
