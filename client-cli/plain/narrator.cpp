#include "client-cli/plain/narrator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/game.hpp"
#include "client-cli/games/status_line.hpp"
#include "client-cli/session/homework_text.hpp"
#include "client-cli/session/lesson.hpp"
#include "client-cli/session/room_news.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

// Of a crowd, the results that are told besides one's own.
constexpr size_t places_told = 5;

// The time left in a race that the viewer is playing.
std::optional<std::chrono::milliseconds> race_time_left(const Room* room) {
  return room != nullptr && room->still_racing() ? room->time_left(Clock::now()) : std::nullopt;
}

std::optional<std::chrono::milliseconds> warning_after(std::chrono::milliseconds left) {
  for (const int seconds : {60, 30, 10}) {
    // One that would come just after the time was told is no news.
    if (std::chrono::seconds(seconds + 2) < left) return std::chrono::seconds(seconds);
  }
  return std::nullopt;
}

std::string commands_after(const Mode& mode) {
  const Room& room = mode.room();
  Texts commands;
  for (const Command& command : mode.commands()) {
    if (command.offered && !command.reminder.empty()) commands.push_back(slash_in(room) + command.reminder);
  }
  if (commands.empty()) return next_game_sentence(room);
  const std::string lead = room.lesson ? next_game_sentence(room) + " Until then you can type" : "Type";
  return fmt::format("{} {}.", lead, list_of(commands, "or"));
}

std::string how_to_play(const Room& room) {
  return fmt::format("{} Type ? for help, or {}. During a game, commands start with a slash.",
                     game_of(room).how_to_move, room.homework ? "/leave to finish later" : "* to give up");
}

// No full stop follows a link, where it would be taken for a part of it.
Texts describe_links(const JoinLinks& links) {
  const auto who = [](const WayIn& way) { return way.local_only ? "Others on this computer" : "Others"; };
  Texts sentences;
  if (!links.browser.text.empty()) {
    sentences.push_back(fmt::format("{} join in a browser at: {}", who(links.browser), links.browser.text));
  }
  sentences.push_back(fmt::format("{} join with: {}", who(links.terminal), links.terminal.text));
  return sentences;
}

// Who is in a crowd matters only to a host who waits for them all.
bool tells_of_everybody(const Room& room) { return !room.is_crowded() || (room.phase == Phase::lobby && room.hosting); }

Texts describe_people(const Room& room) {
  Texts sentences;
  const bool names_all = tells_of_everybody(room);
  const std::vector<size_t> seats = room.listed_seats();
  if (!names_all) sentences.push_back(fmt::format("There are {} players.", seats.size()));
  for (const size_t seat : seats) {
    if (!names_all && room.you != seat) continue;
    const Seat& player = room.seats[seat];
    sentences.push_back(
        fmt::format("Seat {} is {}{}.", seat + 1, player.name, player.is_away() ? ", who is away" : ""));
  }
  if (!room.spectators.empty()) {
    sentences.push_back(
        fmt::format("{} {} watching.", list_of(room.spectators), room.spectators.size() == 1 ? "is" : "are"));
  }
  return sentences;
}

// Null stands for a seat that was not there before, or is there no more.
Texts change_of_seat(const Seat* old, const Seat* seat) {
  if (old == nullptr) return {fmt::format("{} has taken a seat.", seat->name)};
  if (seat == nullptr || (seat->left && !old->left)) return {fmt::format("{} has left the table.", old->name)};
  if (seat->is_away() == old->is_away()) return {};
  return {fmt::format("{} is {}.", seat->name, seat->is_away() ? "away" : "back")};
}

// Seats move up when one is freed, so people are matched by name.
Texts changes_of_people(const Room& before, const Room& room) {
  Texts sentences;
  for (const Seat& old : before.seats) {
    const auto seat = std::ranges::find(room.seats, old.name, &Seat::name);
    append(sentences, change_of_seat(&old, seat == room.seats.end() ? nullptr : &*seat));
  }
  for (const Seat& seat : room.seats) {
    if (std::ranges::count(before.seats, seat.name, &Seat::name) == 0)
      append(sentences, change_of_seat(nullptr, &seat));
  }
  for (const std::string& name : room.spectators) {
    if (std::ranges::count(before.spectators, name) == 0) sentences.push_back(fmt::format("{} is watching.", name));
  }
  return sentences;
}

// Between two games of a lesson all seats change. During one they only grow, and a name can change or come twice.
Texts changes_of_pupils(const Room& before, const Room& room) {
  if (before.stage() != room.stage() || room.phase != Phase::playing) return {};
  Texts sentences;
  for (size_t seat = 0; seat < room.seats.size(); ++seat) {
    append(sentences, change_of_seat(seat < before.seats.size() ? &before.seats[seat] : nullptr, &room.seats[seat]));
  }
  return sentences;
}

Texts changes_of_company(const Room& before, const Room& room) {
  if (room.lesson) return room.is_crowded() ? Texts() : changes_of_pupils(before, room);
  return tells_of_everybody(room) ? changes_of_people(before, room) : Texts();
}

std::string whereabouts(const Room& room, const Player& player) {
  if (room.homework) return fmt::format("You are playing \"{}\".", room.homework->title);
  if (!room.lesson) return fmt::format("You are {} room {}.", room.you ? "in" : "watching", room.code);
  return fmt::format("You are in lesson {} of {}, with {}. You are called {}.", room.code, room.lesson->name,
                     room.host_name, player.shown_name());
}

std::string parting_sentence(const Room& room) {
  if (room.homework) return fmt::format("You have left \"{}\". Type homework for your page.", room.homework->title);
  return room.lesson ? "You are out of the lesson." : fmt::format("You are out of room {}.", room.code);
}

Texts describe_progress(const Room& room) {
  return room.homework && room.homework->mark ? Texts{progress_sentence(*room.homework)} : Texts();
}

// The game and who plays it.
Texts describe_table(const Description& game, const Room& room) {
  Texts sentences{options_sentence(game, room)};
  if (room.homework) {
    if (room.phase == Phase::playing) append(sentences, describe_progress(room));
    return sentences;
  }
  if (room.lesson && room.lesson->table) sentences.push_back(fmt::format("You are at table {}.", *room.lesson->table));
  if (const std::string team = team_sentence(room); !team.empty()) sentences.push_back(team);
  append(sentences, describe_people(room));
  return sentences;
}

}  // namespace

std::string options_sentence(const Description& game, const Room& room) {
  return fmt::format("The game is {}.", describe_game(game.title, room.options_text));
}

const char* slash_in(const Room& room) {
  return room.phase == Phase::playing || (room.phase == Phase::finished && game_of(room).has_moves_like_commands())
             ? "/"
             : "";
}

Texts Narrator::news() {
  if (session_.starting_game || session_.quick_start || session_.awaits_links()) return {};
  Texts sentences = changes();
  append(sentences, warn_of_time());
  return sentences;
}

Texts Narrator::warn_of_time() {
  const auto left = race_time_left(session_.party.room());
  if (left && warn_at_ && *left > *warn_at_) return {};
  const bool is_due = left && warn_at_ && left->count() > 0;
  warn_at_ = left ? warning_after(*left) : std::nullopt;
  return is_due ? Texts{fmt::format("{} left.", spoken_time(*left))} : Texts();
}

std::optional<std::chrono::milliseconds> Narrator::next_warning() const {
  const auto left = race_time_left(session_.party.room());
  if (!left || !warn_at_ || !session_.party.room()->clock_running) return std::nullopt;
  return std::max(*left - *warn_at_, std::chrono::milliseconds(1));
}

Texts Narrator::changes() {
  const Room* room = session_.party.room();
  const auto before = std::exchange(told_, room != nullptr ? std::optional(*room) : std::nullopt);
  if (room == nullptr || !before || before->stage() != room->stage()) warn_at_.reset();
  if (room == nullptr && !before) return {};
  if (room == nullptr) return {parting_sentence(*before)};
  if (!before || before->code != room->code) return situation();

  Texts sentences = changes_of_company(*before, *room);
  const auto now = Clock::now();
  append(sentences, lesson_news(*before, *room, now));
  append(sentences, room_news(*before, *room, session_.party.active().name()));
  if (was_time_added(*before, *room, now)) {
    sentences.push_back(fmt::format("{} left.", spoken_time(room->time_left(now).value())));
    warn_at_.reset();
  }
  if (before->phase == Phase::playing && room->phase != Phase::lobby && before->sitting() == room->sitting()) {
    append(sentences, changes_in_play(*before, *room));
  }
  if (before->stage() != room->stage()) {
    append(sentences, new_stage(*before, *room));
  } else if (room->phase == Phase::finished && describe_progress(*before) != describe_progress(*room)) {
    // The mark can come just after the end of the game.
    append(sentences, describe_progress(*room));
  } else if (room->phase == Phase::lobby && !room->lesson) {
    if (before->options != room->options) sentences.push_back(options_sentence(mode_.description(), *room));
    if (ranking_sentence(*before) != ranking_sentence(*room)) sentences.push_back(ranking_sentence(*room));
  }
  return sentences;
}

Texts Narrator::situation() const {
  const Room* room = session_.party.room();
  if (room == nullptr) return {"You are in no room."};
  Texts sentences{whereabouts(*room, session_.party.active())};
  if (room->waits_for_teacher()) {
    append(sentences, {team_sentence(*room), next_game_sentence(*room)});
    std::erase(sentences, "");
    return sentences;
  }
  append(sentences, describe_table(mode_.description(), *room));
  for (const std::string& sentence : {seating_sentence(*room), stand_in_name_sentence(*room)}) {
    if (!sentence.empty()) sentences.push_back(sentence);
  }
  if (room->phase == Phase::lobby) {
    append(sentences, describe_lobby(*room));
    return sentences;
  }
  // A question comes last, where it is still in the ear when its answer is typed.
  const bool ends_with_position = room->still_playing() && game_of(*room).asks_questions();
  if (!ends_with_position) append(sentences, game_of(*room).describe_position(*room));
  if (room->phase == Phase::finished) {
    append(sentences, describe_results(*room, true));
    return sentences;
  }
  for (const Result& result : shown_results(*room)) sentences.push_back(result_sentence(*room, result));
  if (room->still_playing() && room->tells_of_ranking()) sentences.push_back(ranking_sentence(*room));
  if (room->still_playing()) sentences.push_back(how_to_play(*room));
  append(sentences, describe_turn(*room));
  if (ends_with_position) append(sentences, game_of(*room).describe_position(*room));
  return sentences;
}

Texts Narrator::new_stage(const Room& before, const Room& room) const {
  if (room.phase == Phase::lobby) return situation();
  // Somebody who finished earlier has had their debrief.
  if (room.phase == Phase::finished)
    return describe_results(room, before.own_result() == nullptr || before.sitting() != room.sitting());
  Texts sentences{"The game has started."};
  if (room.lesson) append(sentences, describe_table(mode_.description(), room));
  // A rematch has no lobby to say so.
  if (room.tells_of_ranking() && !room.ranked) sentences.push_back(ranking_sentence(room));
  if (room.you) sentences.push_back(how_to_play(room));
  append(sentences, game_of(room).describe_position(room));
  append(sentences, describe_turn(room));
  return sentences;
}

Texts Narrator::changes_in_play(const Room& before, const Room& room) const {
  Texts sentences = game_of(room).narrate(before, room);
  // The last player in a game keeps the turn, and needs telling each time only if they are here.
  const bool moved_here = !sentences.empty() && room.may_move();
  if (room.phase != Phase::playing) return sentences;
  for (const Result& result : shown_results(room)) {
    const bool is_own = room.you == result.seat;
    if (before.result_of(result.seat) != nullptr || (room.is_crowded() && !is_own)) continue;
    append(sentences, announce(room, result));
    if (!is_own) continue;
    append(sentences, read_aloud(debrief_of(room)));
    if (!mode_.description().in_turns)
      sentences.push_back(others_sentence(room) + " The results come when the round is over.");
  }
  if (before.paused && !room.paused) sentences.emplace_back("The game goes on.");
  if (moved_here || before.turn != room.turn || before.paused != room.paused) append(sentences, describe_turn(room));
  return sentences;
}

Texts Narrator::announce(const Room& room, const Result& result) const {
  Texts sentences{result_sentence(room, result)};
  if (result.entered_top_ten() && session_.party.player_in(result.seat))
    sentences.push_back(top_ten_sentence(room, result));
  return sentences;
}

Texts Narrator::describe_lobby(const Room& room) const {
  Texts sentences{ranking_sentence(room)};
  if (const JoinLinks* links = session_.lobby_links.of(room)) append(sentences, describe_links(*links));
  sentences.push_back(session_.party.hosting() ? "Type start when everybody is here."
                                               : fmt::format("Waiting for {} to start the game.", room.host_name));
  return sentences;
}

Texts Narrator::describe_results(const Room& room, bool with_debrief) const {
  Texts sentences{"The game is over."};
  const std::vector<Result> results = shown_results(room);
  for (size_t place = 0; place < results.size(); ++place) {
    const Result& result = results[place];
    if (room.is_crowded() && place >= places_told && room.you != result.seat) continue;
    Texts announcement = announce(room, result);
    announcement.front() = place_sentence(room, result);
    append(sentences, announcement);
  }
  if (const auto sum_up = game_of(room).sum_up) append(sentences, sum_up(room));
  if (with_debrief) append(sentences, read_aloud(debrief_of(room)));
  if (room.tells_of_ranking() && !room.ranked) sentences.push_back(ranking_sentence(room));
  append(sentences, describe_progress(room));
  sentences.push_back(commands_after(mode_));
  return sentences;
}

Texts Narrator::describe_turn(const Room& room) const {
  if (room.paused) return {"The game is paused."};
  if (!room.turn) return {};
  const std::string& name = room.seats.at(*room.turn).name;
  if (!session_.party.player_in(*room.turn)) return {fmt::format("It is {}'s turn.", name)};
  const auto left = room.time_left(Clock::now());
  return {fmt::format("It is your turn, {}.{}", name, left ? fmt::format(" You have {}.", spoken_time(*left)) : "")};
}

}  // namespace ludus::client
