#include "client-cli/plain/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/game.hpp"
#include "client-cli/plain/actions.hpp"
#include "client-cli/plain/latin_actions.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

using Action = std::function<void(Console&, const std::string& rest)>;

// Where `help` offers a command. The server judges whether it can be done.
enum Places : uint16_t {
  in_no_room = 1,
  in_lobby = 2,
  in_game = 4,
  after_game = 8,
  in_room = 14,
  anywhere = 15,
  in_word_race = 16,       // while one is being played
  in_lobby_of_turns = 32,  // of a game that is no race
  in_latin_lobby = 64,
  in_game_of_turns = 128,
  not_in_lesson = 256  // there it is refused, too
};

struct Command {
  Command(std::string usage_text, unsigned where, std::string about_text, Action what_it_does)
      : usage(std::move(usage_text)), places(where), about(std::move(about_text)), action(std::move(what_it_does)) {}

  std::string name() const { return usage.substr(0, usage.find(' ')); }

  bool is_barred_in(const Room* room) const { return room != nullptr && room->lesson && (places & not_in_lesson); }

  std::string usage;
  unsigned places;
  std::string about;
  Action action;
};

Action sending(const std::string& request) {
  return [request](Console& console, const std::string&) { console.party().request(request, {}, console.answering()); };
}

void say_help(Console& console, const std::string& rest);

void say_rules(Console& console, const std::string& rest) {
  const Room* room = console.party().room();
  const Game* wanted = find_game(ascii_lower(rest));
  if (wanted == nullptr && room != nullptr && !room->waits_for_teacher()) wanted = &game_of(*room);
  for (const Game& game : all_games()) {
    if (wanted == nullptr || wanted == &game) console.say_all(read_aloud(rules_for(game, room)));
  }
}

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands{
      {"play [GAME] [easy|medium|hard] [OPTION=VALUE ...]", in_no_room | not_in_lesson,
       "starts a game, alone or against a computer", actions::play},
      {"new [GAME] [private] [watch] [OPTION=VALUE ...]", in_no_room | not_in_lesson, "opens a room for others to join",
       actions::create_room},
      {"rooms", in_no_room, "lists the rooms", actions::list_rooms},
      {"join [CODE]", in_no_room | in_lobby | not_in_lesson, "takes a seat in a room", actions::join},
      {"watch [CODE]", in_no_room | in_lobby | not_in_lesson, "watches a room", actions::watch},
      {"queue [CODE]", anywhere | not_in_lesson, "watches a room, and takes a seat in its next game", actions::queue},
      {"options [GAME] [OPTION=VALUE ...]", in_no_room | in_lobby | not_in_lesson,
       "explains the options, or changes the room's", actions::options},
      {"lists", in_no_room | in_latin_lobby, "names the Latin word lists on the server", actions::list_vocabularies},
      {"paste NAME [SETTING=VALUE ...]", in_no_room | in_latin_lobby,
       "stores the lines that follow as a Latin word list", actions::paste_vocabulary},
      {"load FILE [NAME] [SETTING=VALUE ...]", in_no_room | in_latin_lobby,
       "stores a file as a Latin word list. Both take columns=ROLE,ROLE, confirm=all and macrons=optional, and a file "
       "encoding=NAME",
       actions::load_vocabulary},
      {"levels [save|lock|unlock|reset NUMBER] [OPTION=VALUE ...]", in_no_room | in_latin_lobby,
       "lists your levels of Parimpar, or changes one", actions::levels},
      {"computer [easy|medium|hard]", in_lobby_of_turns | not_in_lesson, "adds a computer player",
       actions::add_computer},
      {"guest NAME", in_lobby_of_turns | not_in_lesson, "adds another person at this keyboard", actions::add_guest},
      {"remove SEAT", in_lobby | not_in_lesson, "frees a seat", actions::remove_player},
      {"start", in_lobby | not_in_lesson, "starts the game", sending("room.start")},
      {"yes", in_word_race, "says that the word you were asked about is real",
       [](Console& console, const std::string&) { console.say_yes(); }},
      {"done", in_word_race, "finishes your round, and keeps your score", actions::finish},
      {"giveup", in_game, "gives up, as * does", actions::give_up},
      {"pause", in_game | not_in_lesson, "pauses the game", actions::pause_game},
      {"resume", in_game | not_in_lesson, "ends the pause", sending("room.resume")},
      {"end", in_game | not_in_lesson, "ends the game for everybody", actions::end_game},
      {"review", after_game, "goes through the game", actions::review},
      {"transcript", after_game | in_game_of_turns, "prints the game", actions::transcript},
      {"save [FILE]", after_game | in_game_of_turns, "writes the transcript to a new file", actions::save},
      {"again", after_game | not_in_lesson, "starts a rematch", sending("room.again")},
      {"reopen", after_game | not_in_lesson, "goes back to the lobby", sending("room.reopen")},
      {"look", in_room, "says how things stand",
       [](Console& console, const std::string&) { console.say_all(console.narrator().situation()); }},
      {"wait start|turn|end|players NUMBER", in_room, "holds a script's next line until then", actions::wait},
      {"leave", in_room, "leaves the room", actions::leave},
      {"top [BOARD] [day|week|month] [games]", anywhere, "reads out top tens", actions::top},
      {"name NAME", in_no_room | not_in_lesson, "changes your name",
       [](Console& console, const std::string& name) { console.rename(valid_name(name)); }},
      {"rules [GAME]", anywhere, "explains the game", say_rules},
      {"help", anywhere, "lists the commands that fit the moment", say_help},
      {"quit", anywhere, "quits, and keeps your seat in a running game",
       [](Console& console, const std::string&) { console.quit(); }},
  };
  return commands;
}

unsigned places_of(const Room* room) {
  if (room == nullptr) return in_no_room;
  if (room->waits_for_teacher()) return in_lobby;
  const Game& game = game_of(*room);
  if (room->phase == Phase::lobby && game.has_tiles) return in_lobby | in_latin_lobby;
  if (room->phase == Phase::lobby) return game.is_race ? in_lobby : in_lobby | in_lobby_of_turns;
  if (room->phase == Phase::finished) return after_game;
  if (!game.is_race) return in_game | in_game_of_turns;
  return game.is_word_race() ? in_game | in_word_race : in_game;
}

bool fits(const GameCommand& command, const Room& room) {
  return !room.waits_for_teacher() && std::ranges::count(command.phases, room.phase) > 0;
}

void say_help(Console& console, const std::string&) {
  const Room* room = console.party().room();
  const unsigned places = places_of(room);
  const bool with_slash = (places & in_game) || ((places & after_game) && game_of(*room).is_word_race());
  const auto explain = [&](const auto& command) {
    console.say(fmt::format("{}{} {}.", with_slash ? "/" : "", command.usage, command.about));
  };
  if (room == nullptr) {
    console.say(list_games());
  } else {
    if (places & in_game) console.say(game_of(*room).how_to_move);
    for (const GameCommand& command : game_of(*room).commands) {
      if (fits(command, *room)) explain(command);
    }
  }
  for (const Command& command : all_commands()) {
    if ((command.places & places) && !command.is_barred_in(room)) explain(command);
  }
}

std::string first_word(std::string_view line) { return ascii_lower(line.substr(0, line.find_first_of(" \t"))); }

const Command* find_command(const std::string& name) {
  const auto found = std::ranges::find(all_commands(), name, &Command::name);
  return found == all_commands().end() ? nullptr : &*found;
}

const GameCommand* find_game_command(const Room* room, const std::string& name) {
  if (room == nullptr) return nullptr;
  for (const GameCommand& command : game_of(*room).commands) {
    if (first_word(command.usage) == name && fits(command, *room)) return &command;
  }
  return nullptr;
}

void run_game_command(Console& console, const GameCommand& command, const Texts& arguments) {
  Player& player = console.party().active();
  const auto report = [&console, &command, &player, arguments](const Json&) {
    if (player.room()) console.say_all(command.report(*player.room(), arguments));
  };
  if (command.action == nullptr) return report({});
  const Json action = command.action(*player.room(), arguments);
  command.report != nullptr ? player.act(action, console.answering(report)) : console.make_move(action);
}

}  // namespace

bool is_command(const Room* room, const std::string& line) {
  return find_command(first_word(line)) != nullptr || find_game_command(room, first_word(line)) != nullptr;
}

bool is_for_doorstep(const std::string& line) {
  const std::string name = first_word(line.substr(line.starts_with('/') ? 1 : 0));
  return name == "name" || name == "leave" || name == "quit";
}

std::string list_games() {
  Texts ids;
  for (const Game& game : all_games()) ids.push_back(game.id);
  return fmt::format("The games are {}. The first is played unless you name another, as in: play {}", list_of(ids),
                     ids.at(1));
}

void run_command(Console& console, const std::string& line) {
  const std::string text = line.substr(line.starts_with('/') ? 1 : 0);
  const std::string name = first_word(text);
  const std::string rest = trim(text.substr(name.size()));
  if (name == "?") {
    say_rules(console, rest);
    say_help(console, rest);
  } else if (const Command* command = find_command(name == "*" ? "giveup" : name)) {
    if (command->is_barred_in(console.party().room())) {
      throw std::invalid_argument("In a lesson that is up to the teacher. Type /leave to leave the lesson.");
    }
    command->action(console, rest);
  } else if (const GameCommand* of_game = find_game_command(console.party().room(), name)) {
    run_game_command(console, *of_game, words_of(rest));
  } else {
    throw std::invalid_argument(fmt::format("There is no command \"{}\" now. Type /help for a list.", excerpt(name)));
  }
}

}  // namespace ludus::client
