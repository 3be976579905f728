#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client-cli/server/descriptions.hpp"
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

// These stand in for what a game does not give.
std::string describe_score(const Room& room, const Result& result);
Texts describe_new_position(const Room& before, const Room& after);
std::unique_ptr<Screen> make_typed_screen(Party& party, MessageBar& messages);

// How this client shows and plays one game. All else about it is in the server's Description.
//
// The build finds games/NAME/game.cpp, which defines `Game NAME::game()`. Only the first three members are needed.
struct Game {
  std::string id;
  // The whole position, in sentences.
  Texts (*describe_position)(const Room& room) = nullptr;
  // The action that a typed line stands for. It may throw std::invalid_argument with a sentence.
  Json (*move)(const Room& room, const std::string& typed) = nullptr;

  std::string how_to_move = "Type a move, and press Enter.";
  // A move picks tiles, so the mouse works, and no move reads like a command.
  bool has_tiles = false;
  // A line holds any number of words, each of which is a move. One that comes too late can look like a command.
  bool plays_words = false;
  // In a game of questions: the one that waits for the viewer's answer, in sentences, or else nothing. There a line is
  // one answer, however much it looks like a command.
  Texts (*pose_question)(const Room& room) = nullptr;
  // No screen shows who is at the foot of the table, or tells a place to anybody but the leaders.
  bool shows_only_leaders = false;
  // The action `done` ends a player's round and keeps the score.
  bool can_finish_early = false;

  // Paragraphs for the help that show the rules at work, true to a room's options. "# " starts a heading.
  Texts (*example)(const Json& options) = [](const Json&) { return Texts(); };
  // What a player who has finished did, to follow their name: "found SEE in 5 probes".
  std::string (*describe_result)(const Room& room, const Result& result) = describe_score;
  // A few sentences on a finished game as a whole.
  Texts (*sum_up)(const Room& room) = nullptr;

  // Paragraphs that the viewer is given unasked on finishing, if there are any.
  Texts (*debrief)(const Room& room) = nullptr;
  // Lines to save or print while the game runs.
  Texts (*transcript_so_far)(const Room& room) = nullptr;
  // Whether the viewer's own move ended their race, so that no key is late.
  bool (*ended_by_own_move)(const Room& room) = nullptr;

  // The full screen.
  std::unique_ptr<Screen> (*play_screen)(Party& party, MessageBar& messages) = make_typed_screen;
  Texts key_help{"  Enter            play the move that you have typed",
                 "  Esc              clear it, or open the menu if there is none", "  Up, Down         scroll"};
  Texts (*review_page)(const Room& room, const Json& review) = nullptr;
  std::vector<ResultsPage> results_pages;
  // A heading and a line for each shown result, in that many columns. If null, `describe_result` makes the lines.
  Texts (*standings)(const Room& room, int width) = nullptr;

  // Plain mode.
  Answer (*answer)(const Json& action, const Reply& reply) = nullptr;  // null if `narrate` tells all
  std::vector<GameCommand> commands;
  // The news between two views of one game.
  Texts (*narrate)(const Room& before, const Room& after) = describe_new_position;
  Texts (*review_sentences)(const Room& room, const Json& review) = nullptr;

  bool asks_questions() const { return pose_question != nullptr; }
  bool uses_mouse() const { return has_tiles || asks_questions(); }
  // Whether a move that comes too late can look like a command.
  bool has_moves_like_commands() const { return plays_words || asks_questions(); }
};

std::span<const Game> all_games();

// Null if this client does not know the game.
const Game* find_game(std::string_view id);

// A Player never stays in a room of an unknown game.
const Game& game_of(const Room& room);

// Not if it would show the standings that a teacher has hidden. A pupil's transcript of a Latin game has no others.
bool offers_transcript(const Room& room);

// Whether a move of the viewer's would be taken now.
bool awaits_move(const Room& room);

// How many of so many players can be named as leaders without showing who is last.
size_t leaders_among(size_t players);

// The results to show, in their order: all of them, or else the leaders' and the viewer's.
std::vector<Result> shown_results(const Room& room);

// Whether a top ten may be shown unasked. A short one would show who was last here.
bool volunteers_top_ten(const Room& room);

// "Target Word, 4 letters", or "the lesson of 7B".
std::string describe_listed(const Descriptions& games, const ListedRoom& room);

// "Ada found SEE in 5 probes."
std::string result_sentence(const Room& room, const Result& result);

// "2." for a table of results; nothing if the place is not told.
std::string place_text(const Room& room, const Result& result);

// The result's sentence after "In place 2, ", if there are other results and the place is told.
std::string place_sentence(const Room& room, const Result& result);

// For a result that entered a top ten: "entered the top ten at number 3", and a sentence to its player.
std::string top_ten_phrase(const Result& result);
std::string top_ten_sentence(const Room& room, const Result& result);

// The game's debrief of the viewer; often nothing.
Texts debrief_of(const Room& room);

// Whether the viewer's result can enter a top ten, and if not, why.
std::string ranking_sentence(const Room& room);

}  // namespace ludus::client
