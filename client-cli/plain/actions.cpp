#include "client-cli/plain/actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/game.hpp"
#include "client-cli/games/pause.hpp"
#include "client-cli/session/lesson.hpp"
#include "client-cli/session/transcript_file.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::actions {
namespace {

// Takes a game's id off the front of the words, if one is there.
const Game& take_game(Texts& words) {
  const Game* named = words.empty() ? nullptr : find_game(ascii_lower(words.front()));
  if (named == nullptr) return all_games().front();
  words.erase(words.begin());
  return *named;
}

// Commas separate words, except in the name of a word list and in its chapters, which run up to the next option.
Texts words_of_settings(const std::string& text) {
  Texts words;
  bool in_name = false;
  for (const std::string_view piece : split(text, ' ')) {
    if (const size_t equals = piece.find('='); equals != std::string_view::npos) {
      const std::string key = ascii_lower(piece.substr(0, equals));
      in_name = key == "vocabulary" || key == "chapters";
    }
    append(words, in_name && !piece.empty() ? Texts{std::string(piece)} : words_of(piece));
  }
  return words;
}

// Takes the word out, and says whether it was there.
bool take_word(Texts& words, const std::string& word) { return std::erase(words, word) > 0; }

void enter_room(Console& console, Invitation invitation) {
  const Room* room = console.party().room();
  if (invitation.code.empty() && room == nullptr) throw std::invalid_argument("Give the room's code too.");
  if (invitation.code.empty()) invitation.code = room->code;
  console.join(invitation);
}

void describe_options(Console& console, const Game& game) {
  const Room* room = console.party().room();
  if (room != nullptr) console.say(fmt::format("The game is {}.", describe_game(room->game, room->options)));
  for (const Option& option : room != nullptr ? game.options : new_room_options(game)) {
    console.say(fmt::format("{} The default is: {}.", describe_option(option),
                            option.kind == Option::choice ? option_text(option.values.front()) : option.when_empty));
  }
}

void fetch_transcript(Console& console, std::function<void(const Texts&)> then) {
  const Room* room = console.party().room();
  if (room != nullptr && room->phase == Phase::playing && game_of(*room).transcript_so_far != nullptr) {
    return then(game_of(*room).transcript_so_far(*room));
  }
  if (room != nullptr && !offers_transcript(*room)) throw std::invalid_argument(standings_are_hidden);
  console.party().request("game.transcript", {}, console.answering([then = std::move(then)](const Json& reply) {
    then(lines_of(reply.at("text").get<std::string>()));
  }));
}

std::function<bool(const Room&)> condition_named(const Texts& words) {
  const std::string name = words.empty() ? "" : words.front();
  if (name == "start") return [](const Room& room) { return room.phase == Phase::playing; };
  if (name == "end") return [](const Room& room) { return room.phase == Phase::finished; };
  if (name == "turn") return [](const Room& room) { return room.may_move() || room.phase == Phase::finished; };
  const auto count = name == "players" && words.size() == 2 ? parse_integer(words.back()) : std::nullopt;
  if (!count) throw std::invalid_argument("You can wait for start, turn, end, or players and a number.");
  return [count](const Room& room) { return std::ssize(room.seats) >= *count; };
}

}  // namespace

const Room& current_room(const Console& console) {
  if (console.party().room() == nullptr)
    throw std::invalid_argument("You are in no room. Type play, new or join first.");
  return *console.party().room();
}

std::string describe_option(const Option& option) {
  Texts values;
  for (const Json& value : option.values) values.push_back(option_text(value));
  std::string range;
  if (option.kind == Option::choice) range = " can be " + list_of(values, "or");
  if (option.kind == Option::several) range = " can be any of " + list_of(values);
  return fmt::format("Option {}{}. {}", option.key, range, option.about);
}

void play(Console& console, const std::string& rest) {
  Texts words = words_of_settings(rest);
  const Game& game = take_game(words);
  std::string computer;
  for (const std::string& strength : game.computer_strengths) {
    if (take_word(words, strength)) computer = strength;
  }
  console.session().play_at_once(game.id, apply_settings(game.options, Json::object(), words), computer,
                                 console.answering());
}

void create_room(Console& console, const std::string& rest) {
  Texts words = words_of_settings(rest);
  const Game& game = take_game(words);
  const Json flags{{"private", take_word(words, "private")}, {"watch", take_word(words, "watch")}};
  console.session().create_room(plan_room(game, apply_settings(new_room_options(game), flags, words)),
                                console.answering());
}

void list_rooms(Console& console, const std::string&) {
  console.party().request("room.list", {}, console.answering([&console](const Json& reply) {
    const std::vector<ListedRoom> rooms = read_room_list(reply);
    if (rooms.empty()) console.say("No room is open.");
    for (const ListedRoom& room : rooms) {
      console.say(fmt::format("Room {} is {}, with {} of {} seats taken. {} hosts {}.", room.code, room.status(),
                              room.players, room.max_seats, room.host_name, describe_listed(room)));
    }
  }));
}

void join(Console& console, const std::string& rest) { enter_room(console, {.code = rest}); }
void watch(Console& console, const std::string& rest) { enter_room(console, {.code = rest, .watch = true}); }

void queue(Console& console, const std::string& rest) { enter_room(console, {.code = rest, .wait = true}); }

void options(Console& console, const std::string& rest) {
  Texts words = words_of_settings(rest);
  const Game& named = take_game(words);
  const Game& game = console.party().room() != nullptr ? game_of(current_room(console)) : named;
  if (words.empty()) {
    describe_options(console, game);
    return;
  }
  const Game& played = game_of(current_room(console));
  if (const std::string warning = hidden_options_warning(console.party()); !warning.empty()) console.say(warning);
  // An earlier choice gives way to these. If they contradict each other, the server says so.
  const Json kept = settled(played, apply_settings(played.options, current_options(console.party()), words));
  console.session().change_options(apply_settings(played.options, kept, words),
                                   console.answering([&console](const Json&) { console.say("The options are set."); }));
}

void add_computer(Console& console, const std::string& rest) {
  const Json fields = rest.empty() ? Json() : Json{{"strength", ascii_lower(rest)}};
  console.party().request("room.add_computer", fields, console.answering());
}

void add_guest(Console& console, const std::string& rest) {
  if (const Room* room = console.party().room(); room != nullptr && game_of(*room).is_race) {
    throw std::invalid_argument("In this game all play at once, so each person needs a keyboard of their own.");
  }
  console.party().add_guest(valid_name(rest), console.answering());
}

void remove_player(Console& console, const std::string& rest) {
  const auto seats = std::ssize(current_room(console).seats);
  const int64_t number = parse_integer(rest).value_or(0);
  if (number < 1 || number > seats) throw std::invalid_argument(fmt::format("Give a seat from 1 to {}.", seats));
  console.party().request("room.remove", {{"seat", number - 1}}, console.answering());
}

void finish(Console& console, const std::string&) {
  const Room& room = current_room(console);
  if (!room.still_playing()) throw std::invalid_argument("You are not playing, so there is nothing to finish.");
  if (!game_of(room).is_word_race())
    throw std::invalid_argument("This game cannot be finished early. Type * to give up.");
  console.confirm(finishing_question(console.party()), [&console, round = room.stage()] {
    console.expect_end();
    // The time may have run out while the question stood.
    if (current_room(console).stage() == round) console.party().finish_round(console.answering());
  });
}

void give_up(Console& console, const std::string&) {
  const Room& room = current_room(console);
  if (!room.still_playing()) throw std::invalid_argument("You are not playing, so there is nothing to give up.");
  console.confirm(giving_up_question(console.party()), [&console, seat = *room.you] {
    console.expect_end();
    if (Player* player = console.party().player_in(seat)) player->act({{"type", "quit"}}, console.answering());
  });
}

void pause_game(Console& console, const std::string&) {
  const Task send = [&console] { console.party().request("room.pause", {}, console.answering()); };
  const Room& room = current_room(console);
  const std::string question = room.hosting && room.phase == Phase::playing ? pausing_question(room) : "";
  question.empty() ? send() : console.confirm(question, send);
}

void end_game(Console& console, const std::string&) {
  if (current_room(console).phase != Phase::playing) throw std::invalid_argument("No game is running.");
  console.confirm(ending_question(console.party()), [&console] {
    console.expect_end();
    console.party().request("room.end", {}, console.answering());
  });
}

void leave(Console& console, const std::string&) {
  if (console.party().doorstep() != nullptr) {
    console.party().owner().leave_doorstep();
    console.say("You have stopped waiting.");
    if (console.party().room() == nullptr) return;
  }
  const Task go = [&console] { console.party().leave(console.answering()); };
  const bool gives_up = current_room(console).phase == Phase::playing && console.party().has_player_in_game();
  gives_up || current_room(console).lesson ? console.confirm(leaving_question(console.party()), go) : go();
}

void review(Console& console, const std::string&) {
  if (game_of(current_room(console)).review_sentences == nullptr) return console.say("This game has no review.");
  console.party().request("game.review", {},
                          console.answering([&console, room = current_room(console)](const Json& reply) {
                            console.say_all(game_of(room).review_sentences(room, reply.at("review")));
                          }));
}

void transcript(Console& console, const std::string&) {
  fetch_transcript(console, [&console](const Texts& lines) { console.say_all(lines); });
}

void save(Console& console, const std::string& rest) {
  const std::string path = rest.empty() ? suggest_transcript_name(current_room(console)) : rest;
  fetch_transcript(console, [&console, path](const Texts& lines) {
    try {
      console.say(save_transcript(path, lines));
    } catch (const std::runtime_error& problem) {
      console.say(problem.what());
    }
  });
}

void top(Console& console, const std::string& rest) {
  const Room* room = console.party().room();
  if (room != nullptr && room->hides_standings()) throw std::invalid_argument(standings_are_hidden);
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

}  // namespace ludus::client::actions
