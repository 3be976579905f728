#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "client-cli/session/player.hpp"

namespace ludus::client {

// The players who are signing in or out with a card, and so are not at the keyboard.
//
// A card always signs in a new player, who is stored nowhere. So no token that the computer knows by a name ever
// becomes a pupil's, and a wrong code changes nothing.
class CardVisits {
 public:
  struct Arrival {
    std::unique_ptr<Player> player;  // null if the card was refused
    Reply reply;
    OnReply done;
    Clock::time_point began = Clock::now();
  };

  void arrive(std::unique_ptr<Player> newcomer, const std::string& code, bool is_own, OnReply done);

  // Forgets the sign-in here at once, and ends it on the server if that can be reached.
  void depart(std::unique_ptr<Player> pupil);

  bool busy() const { return arrival_ || !leavers_.empty(); }

  // Call after every wait of the event loop. Gives the arrival once the server has answered, or cannot be reached.
  std::optional<Arrival> update();

 private:
  std::optional<Arrival> arrival_;
  std::vector<std::unique_ptr<Player>> leavers_;
};

}  // namespace ludus::client
