#pragma once

#include <optional>
#include <string>

#include "client-cli/net/event_loop.hpp"
#include "client-cli/server/server.hpp"
#include "client-cli/session/party.hpp"

namespace ludus::client {

// One run of the interactive client: what the full screen and plain mode both work with.
struct Session {
  // `games` are the ids of those that this client can show.
  Session(Server chosen, Texts games);

  // How other people get into the room.
  std::string how_to_join(const std::string& code) const;

  // What to tell somebody who quits now; often nothing.
  std::string farewell() const;

  // Creates a room that is not listed and starts its game, against a computer of that strength if one is named.
  void play_at_once(const std::string& game, const Json& options, const std::string& computer, const OnReply& done);

  // For somebody who quits on purpose: frees their seat unless its game is running. Waits a second at most.
  void leave_unless_playing();

  // Takes in what has happened. Throws std::runtime_error if the server will not have the owner any longer.
  void update();

  EventLoop loop;
  Server server;
  Party party;
  std::optional<Invitation> invitation;  // a room to join as soon as possible
  bool starting_game = false;            // play_at_once is passing through a lobby, which is not worth showing
};

// Says why the games and scores are the user's own.
inline constexpr const char* private_server_notice =
    "You are on a private server on this computer, which keeps your scores. To play with others, pass --server.";

}  // namespace ludus::client
