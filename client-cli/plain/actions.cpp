#include "client-cli/plain/actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/options.hpp"
#include "client-cli/session/lesson.hpp"
#include "client-cli/session/transcript_file.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::plain {
namespace {

// Takes a game's id off the front of the line. Without one, the server's first game is meant.
const Description& take_game(const Console& console, std::string& line) {
  const std::string first = line.substr(0, line.find_first_of(" \t,"));
  const Description* named = find_description(console.session().games(), ascii_lower(first));
  if (named == nullptr) return console.session().games().front();
  line.erase(0, first.size());
  return *named;
}

// Takes the word out, and says whether it was there.
bool take_word(Texts& words, const std::string& word) { return std::erase(words, word) > 0; }

void fetch_transcript(Console& console, std::function<void(const Texts&)> then) {
  const Room* room = console.party().room();
  if (room != nullptr && room->phase == Phase::playing && game_of(*room).transcript_so_far != nullptr) {
    return then(game_of(*room).transcript_so_far(*room));
  }
  if (room != nullptr && !offers_transcript(*room)) throw std::invalid_argument(standings_are_hidden);
  console.request("game.transcript", {},
                  [then = std::move(then)](const Json& reply) { then(lines_of(reply.at("text").get<std::string>())); });
}

std::function<bool(const Room&)> condition_named(const Texts& words) {
  const std::string name = words.empty() ? "" : words.front();
  if (name == "start") return [](const Room& room) { return room.phase == Phase::playing; };
  if (name == "end") return [](const Room& room) { return room.phase == Phase::finished; };
  if (name == "turn") return [](const Room& room) { return awaits_move(room) || room.phase == Phase::finished; };
  const auto count = name == "players" && words.size() == 2 ? parse_integer(words.back()) : std::nullopt;
  if (!count) throw std::invalid_argument("You can wait for start, turn, end, or players and a number.");
  return [count](const Room& room) { return std::ssize(room.seats) >= *count; };
}

}  // namespace

std::string list_games(const Session& session) {
  Texts ids;
  for (const Description& game : session.games()) ids.push_back(game.id);
  return fmt::format("The games are {}. The first is played unless you name another, as in: play {}", list_of(ids),
                     ids.size() > 1 ? ids[1] : ids[0]);
}

void play(Console& console, const std::string& rest) {
  std::string line = rest;
  const Description& game = take_game(console, line);
  Texts words = words_of_settings(game.options, line);
  std::string computer;
  for (const std::string& strength : game.computer_strengths) {
    if (take_word(words, strength)) computer = strength;
  }
  console.session().play_at_once(game.id, apply_settings(game.room_options(), Json::object(), words), computer,
                                 console.answering());
}

void create_room(Console& console, const std::string& rest) {
  std::string line = rest;
  const Description& game = take_game(console, line);
  Texts words = words_of_settings(game.options, line);
  const Json flags{{"private", take_word(words, "private")}, {"watch", take_word(words, "watch")}};
  console.session().create_room(plan_room(game, apply_settings(new_room_options(game), flags, words)),
                                console.answering());
}

void list_rooms(Console& console, const std::string&) {
  console.request("room.list", {}, [&console](const Json& reply) {
    const std::vector<ListedRoom> rooms = read_room_list(reply);
    if (rooms.empty()) console.say("No room is open.");
    for (const ListedRoom& room : rooms) {
      console.say(fmt::format("Room {} is {}, with {} of {} seats taken. {} hosts {}.", room.code, room.status(),
                              room.players, room.max_seats, room.host_name,
                              describe_listed(console.session().games(), room)));
    }
  });
}

void options(Console& console, const std::string& rest) {
  std::string line = rest;
  const Description& named = take_game(console, line);
  const Room* room = console.party().room();
  const Description& game = room != nullptr ? console.description() : named;
  const Texts words = words_of_settings(game.options, line);
  if (words.empty()) {
    if (room != nullptr) console.say(options_sentence(game, *room));
    for (const Option& option : room != nullptr ? game.room_options() : new_room_options(game))
      console.say(describe_option(option));
    return;
  }
  if (room == nullptr) throw std::invalid_argument(in_no_room);
  if (const std::string warning = hidden_options_warning(game, console.party()); !warning.empty()) console.say(warning);
  console.session().change_options(apply_settings(game.room_options(), current_options(game, console.party()), words),
                                   console.answering([&console](const Json&) { console.say("The options are set."); }));
}

void review(Console& console, const std::string&) {
  console.request("game.review", {}, [&console, room = console.room()](const Json& reply) {
    console.say_all(game_of(room).review_sentences(room, reply.at("review")));
  });
}

void transcript(Console& console, const std::string&) {
  fetch_transcript(console, [&console](const Texts& lines) { console.say_all(lines); });
}

void save(Console& console, const std::string& rest) {
  const std::string path = rest.empty() ? suggest_transcript_name(console.room()) : rest;
  fetch_transcript(console, [&console, path](const Texts& lines) {
    try {
      console.say(save_transcript(path, lines));
    } catch (const std::runtime_error& problem) {
      console.say(problem.what());
    }
  });
}

void top(Console& console, const std::string& rest) {
  Texts words = words_of(rest);
  TopQuery query;
  for (const Period& period : periods) {
    if (take_word(words, std::string(period.id))) query.period = period.id;
  }
  if (take_word(words, "games")) query.per = "game";
  if (!words.empty()) query.board = words.front();
  console.read_out_top_tens(query);
}

void wait(Console& console, const std::string& rest) {
  if (rest == "end") console.expect_end();
  console.hold_input_until([&console, holds = condition_named(words_of(rest))] {
    const Room* room = console.party().room();
    return room == nullptr ? console.party().doorstep() == nullptr : holds(*room);
  });
}

void rules(Console& console, const std::string& rest) {
  const Description* wanted = find_description(console.session().games(), ascii_lower(rest));
  const Room* room = console.party().room();
  if (wanted == nullptr && room != nullptr && !room->waits_for_teacher()) wanted = &console.description();
  for (const Description& game : console.session().games()) {
    if (wanted != nullptr && wanted != &game) continue;
    console.request_rules(game,
                          console.holding_input([&console](const Texts& text) { console.say_all(read_aloud(text)); }));
  }
}

void help(Console& console, const std::string&) {
  const Room* room = console.party().room();
  const bool in_game = room != nullptr && room->phase == Phase::playing;
  if (room == nullptr) console.say(list_games(console.session()));
  if (in_game) console.say(console.game().how_to_move);
  for (const Command& command : console.commands()) {
    if (!command.offered || command.usage.empty()) continue;
    console.say(fmt::format("{}{} {}.", room != nullptr ? slash_in(*room) : "", command.usage, command.about));
  }
}

void run_own_command(Console& console, const GameCommand& command, const std::string& rest) {
  Player& player = console.party().active();
  const Texts arguments = words_of(rest);
  const auto report = [&console, &command, &player, arguments](const Json&) {
    if (player.room()) console.say_all(command.report(*player.room(), arguments));
  };
  if (command.action == nullptr) return report({});
  const Json action = command.action(*player.room(), arguments);
  command.report != nullptr ? player.act(action, console.answering(report)) : console.make_move(action);
}

}  // namespace ludus::client::plain
