#include "client-cli/session/lobby_links.hpp"

#include <utility>

namespace ludus::client {

void LobbyLinks::follow(EventLoop& loop, const Server& server, const Room* room, bool is_online) {
  const std::string wanted =
      room != nullptr && room->phase == Phase::lobby && !room->lesson && is_online ? room->code : "";
  if (std::exchange(asked_for_, wanted) == wanted || wanted.empty()) return;
  loop.in_background([this, server, wanted]() -> Task {
    return [this, wanted, links = fetch_join_links(server, wanted)] {
      if (wanted != asked_for_) return;
      code_ = wanted;
      links_ = links;
    };
  });
}

}  // namespace ludus::client
