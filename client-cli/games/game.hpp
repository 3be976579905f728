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

// A command of plain mode that belongs to one game.
struct GameCommand {
  std::string usage;  // its name, and then its arguments
  std::string about;
  std::vector<Phase> phases{Phase::playing};
  // The action to send; null if the command only reports. Throws std::invalid_argument with a sentence.
  Json (*action)(const Room& room, const Texts& arguments) = nullptr;
  // What to say once that is done; null if the game's `answer` says it. Throws likewise, if there is no action.
  Texts (*report)(const Room& room, const Texts& arguments) = nullptr;
};

// What the player is told of the server's reply to a move.
struct Answer {
  std::string sentence;  // or several, a line each
  Json if_yes;           // if the sentence asks a question: the action that a yes sends
};

// Something to look into from the results screen: a screen of the game's own, or else paragraphs to scroll through.
struct ResultsPage {
  char shortcut = 0;
  std::string label;
  std::unique_ptr<Screen> (*screen)(const Room& room, const OpenScreen& open) = nullptr;
  Texts (*paragraphs)(const Room& room) = nullptr;
};

// All that the client knows of one game. Lobby, results, top tens, help, pausing and giving up are written once, for
// every game, in screens/ and plain/.
struct Game {
  std::string id;
  std::string title;
  std::string summary;
  std::vector<Option> options;  // the first must be a choice; the main menu offers it
  Texts computer_strengths;     // weakest first; empty if the game has no computer players

  std::string cost_of_giving_up;  // a sentence, if giving up a ranked game affects later ones
  std::string secret_options;     // those that the view hides: "seed or targets"
  // In a race all play at once. Nobody can share a keyboard, and the end can come in the middle of a move.
  bool is_race = false;
  // A move picks tiles instead of spelling a word. So the mouse works, and a line of plain mode is one move.
  bool has_tiles = false;

  // In such a race a player can finish early with the action `done`, and a late word can look like a command.
  bool is_word_race() const { return is_race && !has_tiles; }

  // Paragraphs for both modes, true to a room's options; "# " starts a heading. An option that is missing has its
  // default.
  Texts (*rules)(const Json& options) = nullptr;
  // A few words on a room's options, such as "4 letters, 60 seconds a turn".
  std::string (*describe_options)(const Json& options) = nullptr;
  // Drops the options that others overrule. May be null.
  Json (*settle_options)(Json options) = nullptr;
  // The top ten that a game with these options competes for.
  std::string (*board)(const Json& options) = nullptr;
  // What a player who has finished did, to follow their name: "found SEE in 5 probes".
  std::string (*describe_result)(const Room& room, const Result& result) = nullptr;
  // A few sentences on a finished game as a whole. May be null.
  Texts (*sum_up)(const Room& room) = nullptr;

  // Paragraphs that the viewer is given unasked on finishing, if there are any. May be null.
  Texts (*debrief)(const Room& room) = nullptr;
  // Lines to save or print while the game runs. May be null.
  Texts (*transcript_so_far)(const Room& room) = nullptr;
  // Whether the viewer's own move ended their race, so that no key is late. May be null.
  bool (*ended_by_own_move)(const Room& room) = nullptr;

  // The full screen.
  std::unique_ptr<Screen> (*play_screen)(Party& party, MessageBar& messages) = nullptr;
  Texts key_help;
  Texts (*review_page)(const Room& room, const Json& review) = nullptr;  // may be null
  std::vector<ResultsPage> results_pages;
  // A heading and a line for each result, in that many columns. If null, `describe_result` makes the lines.
  Texts (*standings)(const Room& room, int width) = nullptr;

  // Plain mode.
  std::string how_to_move;
  Json (*move)(const Room& room, const std::string& typed) = nullptr;  // may throw std::invalid_argument
  Answer (*answer)(const Json& action, const Reply& reply) = nullptr;  // null if `narrate` tells all
  std::vector<GameCommand> commands;
  // The whole position, and the news between two views of one game.
  Texts (*describe_position)(const Room& room) = nullptr;
  Texts (*narrate)(const Room& before, const Room& after) = nullptr;
  Texts (*review_sentences)(const Room& room, const Json& review) = nullptr;  // may be null
};

std::span<const Game> all_games();

// Null if this client does not know the game.
const Game* find_game(std::string_view id);

// A Player never stays in a room of an unknown game.
const Game& game_of(const Room& room);

// Whether the viewer, if in a room at all, is still playing in a race.
bool is_in_race(const Room* room);

// Not if it would show the standings that a teacher has hidden. A pupil's transcript of a Latin game has no others.
bool offers_transcript(const Room& room);

// The rules of the game, as the viewer's room has them if it is a room for that game.
Texts rules_for(const Game& game, const Room* room);

// "Target Word, 4 letters".
std::string describe_game(std::string_view id, const Json& options);

// The same for an entry of the room list, or "the lesson of 7B".
std::string describe_listed(const ListedRoom& room);

// "Ada found SEE in 5 probes."
std::string result_sentence(const Room& room, const Result& result);

// "2." for a table of results; nothing if the standings are hidden.
std::string place_text(const Room& room, const Result& result);

// The result's sentence after "In place 2, ", if there are other results.
std::string place_sentence(const Room& room, const Result& result);

// For a result that entered a top ten: "entered the top ten at number 3", and a sentence to its player.
std::string top_ten_phrase(const Result& result);
std::string top_ten_sentence(const Room& room, const Result& result);

// The game's debrief of the viewer; often nothing.
Texts debrief_of(const Room& room);

// Whether the viewer's result can enter a top ten, and if not, why.
std::string ranking_sentence(const Room& room);

// What is asked before a step that cannot be undone.
std::string giving_up_question(const Party& party);
std::string finishing_question(const Party& party);
std::string leaving_question(const Party& party);
std::string ending_question(const Party& party);

// The game's options and the room's own, and the room that values for them describe.
std::vector<Option> new_room_options(const Game& game);
RoomPlan plan_room(const Game& game, Json values);

// The values, less those that others overrule.
Json settled(const Game& game, const Json& values);

// What the host has chosen for this room, as far as it can be known here.
Json current_options(const Party& party);

// A warning if sending those would drop a secret option that was set elsewhere or earlier; else empty.
std::string hidden_options_warning(const Party& party);

}  // namespace ludus::client
