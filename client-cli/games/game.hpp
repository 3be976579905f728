#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client-cli/games/options.hpp"
#include "client-cli/session/party.hpp"
#include "client-cli/ui/screen.hpp"

namespace ludus::client {

// A command of plain mode that works while its game is being played.
struct GameCommand {
  std::string usage;  // its name, and then its arguments
  std::string about;
  // The action to send; null if the command only reports. Throws std::invalid_argument with a sentence.
  Json (*action)(const Room& room, const Texts& arguments) = nullptr;
  // What to say once that is done.
  Texts (*report)(const Room& room) = nullptr;
};

// All that the client knows of one game. Lobby, results, top tens, help, pausing and giving up are written once, for
// every game, in screens/ and plain/.
struct Game {
  std::string id;
  std::string title;
  std::string summary;
  std::vector<Option> options;    // the first must be a choice; the main menu offers it
  Texts computer_strengths;       // weakest first; empty if the game has no computer players
  Texts rules;                    // paragraphs, for both modes; "# " starts a heading
  std::string cost_of_giving_up;  // a sentence, if giving up a ranked game affects later ones

  // A few words on a room's options, such as "4 letters, 60 seconds a turn".
  std::string (*describe_options)(const Json& options) = nullptr;
  // The top ten that a game with these options competes for.
  std::string (*board)(const Json& options) = nullptr;
  // What a player who has finished did, to follow their name: "found SEE in 5 probes".
  std::string (*describe_result)(const Room& room, const Result& result) = nullptr;

  // The full screen.
  std::unique_ptr<Screen> (*play_screen)(Party& party, MessageBar& messages) = nullptr;
  Texts key_help;
  Texts (*review_page)(const Room& room, const Json& review) = nullptr;

  // Plain mode.
  std::string how_to_move;
  Json (*move)(const std::string& typed) = nullptr;
  std::vector<GameCommand> commands;
  // The whole position, and the news between two views of one game.
  Texts (*describe_position)(const Room& room) = nullptr;
  Texts (*narrate)(const Room& before, const Room& after) = nullptr;
  Texts (*review_sentences)(const Room& room, const Json& review) = nullptr;
};

std::span<const Game> all_games();

// Null if this client does not know the game.
const Game* find_game(std::string_view id);

// A Player never stays in a room of an unknown game.
const Game& game_of(const Room& room);

// "Target Word, 4 letters".
std::string describe_game(std::string_view id, const Json& options);

// "Ada found SEE in 5 probes."
std::string result_sentence(const Room& room, const Result& result);

// For a result that has a board_rank.
std::string top_ten_sentence(const Room& room, const Result& result);

// Whether the viewer's result can enter a top ten, and if not, why.
std::string ranking_sentence(const Room& room);

// What is asked before a step that cannot be undone.
std::string giving_up_question(const Party& party);
std::string leaving_question(const Party& party);
std::string ending_question(const Party& party);

// The game's options and the room's own, and the room that values for them describe.
std::vector<Option> new_room_options(const Game& game);
RoomPlan plan_room(const Game& game, Json values);

// What the host has chosen for this room, as far as it can be known here.
Json current_options(const Party& party);

// A warning if sending those would drop a secret option that was set elsewhere or earlier; else empty.
std::string hidden_options_warning(const Party& party);

}  // namespace ludus::client
