#include "client-cli/plain/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/game.hpp"
#include "client-cli/plain/actions.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

using Action = std::function<void(Console&, const std::string& rest)>;

// Where `help` offers a command. The server judges whether it can be done.
enum Places : uint8_t { in_no_room = 1, in_lobby = 2, in_game = 4, after_game = 8, in_room = 14, anywhere = 15 };

struct Command {
  Command(std::string usage_text, unsigned where, std::string about_text, Action what_it_does)
      : usage(std::move(usage_text)), places(where), about(std::move(about_text)), action(std::move(what_it_does)) {}

  std::string name() const { return usage.substr(0, usage.find(' ')); }

  std::string usage;
  unsigned places;
  std::string about;
  Action action;
};

Action sending(const std::string& request) {
  return [request](Console& console, const std::string&) { console.party().request(request, {}, console.answering()); };
}

void say_help(Console& console, const std::string& rest);

void say_rules(Console& console, const std::string&) {
  const Room* room = console.party().room();
  for (const Game& game : all_games()) {
    if (room != nullptr && room->game != game.id) continue;
    for (const std::string& paragraph : game.rules) {
      if (!paragraph.empty()) console.say(paragraph.starts_with("# ") ? paragraph.substr(2) + "." : trim(paragraph));
    }
  }
}

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands{
      {"play [easy|medium|hard] [OPTION=VALUE ...]", in_no_room, "starts a game, alone or against a computer",
       actions::play},
      {"new [private] [watch] [OPTION=VALUE ...]", in_no_room, "opens a room for others to join", actions::create_room},
      {"rooms", in_no_room, "lists the rooms", actions::list_rooms},
      {"join [CODE]", in_no_room | in_lobby, "takes a seat in a room", actions::join},
      {"watch [CODE]", in_no_room | in_lobby, "watches a room", actions::watch},
      {"options [OPTION=VALUE ...]", in_no_room | in_lobby, "explains the options, or changes the room's",
       actions::options},
      {"computer [easy|medium|hard]", in_lobby, "adds a computer player", actions::add_computer},
      {"guest NAME", in_lobby, "adds another person at this keyboard", actions::add_guest},
      {"remove SEAT", in_lobby, "frees a seat", actions::remove_player},
      {"start", in_lobby, "starts the game", sending("room.start")},
      {"giveup", in_game, "gives up, as * does", actions::give_up},
      {"pause", in_game, "pauses the game", sending("room.pause")},
      {"resume", in_game, "ends the pause", sending("room.resume")},
      {"end", in_game, "ends the game for everybody", actions::end_game},
      {"review", after_game, "goes through the game move by move", actions::review},
      {"transcript", after_game, "prints the game", actions::transcript},
      {"save [FILE]", after_game, "writes the transcript to a new file", actions::save},
      {"again", after_game, "starts a rematch", sending("room.again")},
      {"reopen", after_game, "goes back to the lobby", sending("room.reopen")},
      {"look", in_room, "says how things stand",
       [](Console& console, const std::string&) { console.say_all(console.narrator().situation()); }},
      {"wait start|turn|end|players NUMBER", in_room, "holds a script's next line until then", actions::wait},
      {"leave", in_room, "leaves the room", actions::leave},
      {"top [BOARD] [day|week|month] [games]", anywhere, "reads out top tens", actions::top},
      {"name NAME", in_no_room, "changes your name",
       [](Console& console, const std::string& name) { console.rename(valid_name(name)); }},
      {"rules", anywhere, "explains the game", say_rules},
      {"help", anywhere, "lists the commands that fit the moment", say_help},
      {"quit", anywhere, "quits, and keeps your seat in a running game",
       [](Console& console, const std::string&) { console.quit(); }},
  };
  return commands;
}

Places place_of(const Room* room) {
  if (room == nullptr) return in_no_room;
  if (room->phase == Phase::lobby) return in_lobby;
  return room->phase == Phase::playing ? in_game : after_game;
}

void say_help(Console& console, const std::string&) {
  const Places place = place_of(console.party().room());
  if (place == in_game) {
    const Game& game = game_of(actions::current_room(console));
    console.say(game.how_to_move);
    for (const GameCommand& command : game.commands) {
      console.say(fmt::format("/{} {}.", command.usage, command.about));
    }
  }
  for (const Command& command : all_commands()) {
    if (command.places & place) {
      console.say(fmt::format("{}{} {}.", place == in_game ? "/" : "", command.usage, command.about));
    }
  }
}

std::string first_word(std::string_view line) { return ascii_lower(line.substr(0, line.find_first_of(" \t"))); }

const Command* find_command(const std::string& name) {
  const auto found = std::ranges::find(all_commands(), name, &Command::name);
  return found == all_commands().end() ? nullptr : &*found;
}

const GameCommand* find_game_command(const Room* room, const std::string& name) {
  if (room == nullptr || room->phase != Phase::playing) return nullptr;
  for (const GameCommand& command : game_of(*room).commands) {
    if (first_word(command.usage) == name) return &command;
  }
  return nullptr;
}

void run_game_command(Console& console, const GameCommand& command, const std::string& rest) {
  Player& player = console.party().active();
  const auto report = [&console, &command, &player](const Json&) {
    if (player.room()) console.say_all(command.report(*player.room()));
  };
  command.action != nullptr ? player.act(command.action(*player.room(), words_of(rest)), console.answering(report))
                            : report({});
}

}  // namespace

bool is_command(const Room* room, const std::string& line) {
  return find_command(first_word(line)) != nullptr || find_game_command(room, first_word(line)) != nullptr;
}

void run_command(Console& console, const std::string& line) {
  const std::string text = line.substr(line.starts_with('/') ? 1 : 0);
  const std::string name = first_word(text);
  const std::string rest = trim(text.substr(name.size()));
  if (name == "?") {
    say_rules(console, rest);
    say_help(console, rest);
  } else if (const Command* command = find_command(name == "*" ? "giveup" : name)) {
    command->action(console, rest);
  } else if (const GameCommand* of_game = find_game_command(console.party().room(), name)) {
    run_game_command(console, *of_game, rest);
  } else {
    throw std::invalid_argument(fmt::format("There is no command \"{}\" now. Type /help for a list.", excerpt(name)));
  }
}

}  // namespace ludus::client
