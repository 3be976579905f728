#pragma once

#include <optional>
#include <string>

#include "client-cli/net/event_loop.hpp"
#include "client-cli/server/admin_token.hpp"
#include "client-cli/server/descriptions.hpp"
#include "client-cli/server/leaderboards.hpp"
#include "client-cli/server/server.hpp"
#include "client-cli/session/lobby_links.hpp"
#include "client-cli/session/party.hpp"

namespace ludus::client {

// A game to start alone, without a menu or a lobby.
struct QuickStart {
  std::string game;
  Json options = Json::object();  // only those that the user gave
  bool can_finish_early = true;   // so that an earlier round can make way, and keep its score
};

// One run of the interactive client: what the full screen and plain mode both work with.
struct Session {
  // `playable` are the ids of the games that this client can show.
  Session(Server chosen, Texts playable);

  // Those that the server has and this client can show, in the order in which to offer them.
  const Descriptions& games() const { return party.descriptions(); }

  // Whether the server has described its games. Until then no menu or room can be shown.
  bool knows_games() const { return !games().empty(); }

  // Whether the user waits for that, or for an answer.
  bool busy() const { return party.busy() || (party.signed_in() && !knows_games()); }

  // Whether the user is in a lobby whose links are on their way.
  bool awaits_links() const;

  // What to tell somebody who quits now; often nothing.
  std::string farewell() const;

  bool has_word_list_for(std::string_view game) const {
    return !word_list.empty() && word_list_option(game) != nullptr;
  }

  // These two see to the room's word list, which no user types.
  void create_room(RoomPlan plan, const OnReply& done);
  void change_options(Json options, const OnReply& done);

  // Creates a room that is not listed and starts its game, against a computer of that strength if one is named.
  void play_at_once(const std::string& game, const Json& options, const std::string& computer, const OnReply& done);

  // In the background. A pupil in a lesson is given the tables of the class.
  void request_top_tens(TopQuery query, std::function<void(const FetchedBoards&)> done);

  // In the background. If the server does not answer, the game has its default rules.
  void request_variant(const Description& game, const Json& options, std::function<void(const Variant&)> done);

  // Signs in with a card's code or link.
  void enter_card(std::string_view typed, bool is_own, const OnReply& done);

  // For somebody who quits on purpose: frees their seat, unless its game is running or it is in a lesson. Waits a
  // second at most.
  void leave_unless_playing();

  // Signs out a pupil whose account this is not. Waits a second at most.
  void end_visit();

  // Takes in what has happened, and carries out `quick_start`. Throws std::runtime_error if that is refused, or if the
  // server will not have the owner any longer.
  void update();

  EventLoop loop;
  Server server;
  AdminClues admin;
  std::string encoding;  // of the lists that the user opens; empty for UTF-8
  Party party;
  LobbyLinks lobby_links;
  std::optional<Invitation> invitation;   // a room to join as soon as possible
  std::optional<QuickStart> quick_start;  // cleared once its game is there to be shown
  std::string word_list;  // if set, the word list of every room that this run opens or changes, if its game takes one
  bool starting_game = false;    // play_at_once is passing through a lobby, which is not worth showing
  std::string quick_start_news;  // what became of an earlier game, until the user has been told

 private:
  void ask_for_games();
  void await_last_answers();
  const Option* word_list_option(std::string_view game) const;

  Texts playable_;
  bool is_asking_for_games_ = false;
  int failures_to_learn_games_ = 0;
};

// Says why the games and scores are the user's own.
inline constexpr const char* private_server_notice =
    "You are on a private server on this computer, which keeps your scores. To play with others, pass --server.";

}  // namespace ludus::client
