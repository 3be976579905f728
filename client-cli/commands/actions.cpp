#include "client-cli/commands/actions.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "common/text/ascii.hpp"

namespace ludus::client::actions {
namespace {

std::string code_meant(const Mode& mode, const std::string& typed) {
  if (typed.empty() && mode.party().room() == nullptr) throw std::invalid_argument("Give the room's code too.");
  return typed.empty() ? mode.room().code : typed;
}

// It ends in a space, unless it is empty.
std::string warning_of_cost(const Mode& mode) {
  const Room& room = mode.room();
  const std::string& cost = mode.description().cost_of_giving_up;
  return room.tells_of_ranking() && room.ranked && room.still_playing() && !cost.empty() ? cost + " " : "";
}

}  // namespace

void take_seat(Mode& mode, const std::string& code) { mode.join({.code = code_meant(mode, code)}); }

void watch(Mode& mode, const std::string& code) { mode.join({.code = code_meant(mode, code), .watch = true}); }

void queue(Mode& mode, const std::string& code) { mode.join({.code = code_meant(mode, code), .wait = true}); }

void knock_again(Mode& mode, const std::string&) {
  mode.say("You have asked again.");
  mode.join({.code = mode.party().doorstep()->code});
}

void add_computer(Mode& mode, const std::string& strength) {
  mode.request("room.add_computer", strength.empty() ? Json() : Json{{"strength", ascii_lower(strength)}});
}

void add_guest(Mode& mode, const std::string& name) { mode.party().add_guest(valid_name(name), mode.answering()); }

void free_seat(Mode& mode, const std::string& number) {
  const auto seats = std::ssize(mode.room().seats);
  const int64_t seat = parse_integer(number).value_or(0);
  if (seat < 1 || seat > seats) throw std::invalid_argument(fmt::format("Give a seat from 1 to {}.", seats));
  mode.request("room.remove", {{"seat", seat - 1}});
}

void finish(Mode& mode, const std::string& stage) {
  mode.expect_end();
  if (mode.room().stage() == stage) mode.party().finish_round(mode.answering());
}

void give_up(Mode& mode, size_t seat) {
  mode.expect_end();
  if (Player* player = mode.party().player_in(seat)) player->act({{"type", "quit"}}, mode.answering());
}

void end_game(Mode& mode, const std::string&) {
  mode.expect_end();
  mode.request("room.end");
}

void leave(Mode& mode, const std::string&) {
  if (mode.party().doorstep() != nullptr) {
    mode.party().owner().leave_doorstep();
    mode.say("You have stopped waiting.");
  }
  mode.expect_end();
  if (mode.party().room() != nullptr) mode.party().leave(mode.answering());
}

std::string finishing_question(const Mode& mode) {
  return fmt::format("You keep your score, and can add no more to it. {}Finish now?",
                     mode.room().is_lone() ? "" : "The others play on. ");
}

std::string pausing_question(const Mode& mode) {
  const Room& room = mode.room();
  const std::string& cost = mode.description().cost_of_pausing;
  if (!room.hosting || room.phase != Phase::playing || room.paused || !room.ranked || cost.empty()) return "";
  return room.still_playing() ? "A pause makes your game unranked. Pause it?" : cost + " Pause it?";
}

std::string ending_question(const Mode& mode) {
  return fmt::format("Whoever is still playing will not be ranked. {}{}End the game?",
                     mode.room().still_playing() ? "For you it counts as giving up. " : "", warning_of_cost(mode));
}

std::string giving_up_question(const Mode& mode) {
  if (mode.room().homework)
    return "This game ends, and your answers so far still count. Where there is a mark, giving up is one wrong try. To "
           "finish it later, leave instead. Give up?";
  return fmt::format("{}, you will be placed last. {}Give up?", mode.party().active().shown_name(),
                     warning_of_cost(mode));
}

std::string leaving_question(const Mode& mode) {
  const Room* room = mode.party().room();
  if (room != nullptr && room->lesson) {
    return fmt::format("{}To come back you will need the code, {}. Leave the lesson?",
                       room->still_playing() ? "Leaving now is giving up. " : "", room->code);
  }
  if (room == nullptr || room->homework || room->phase != Phase::playing || !mode.party().has_player_in_game())
    return "";
  if (!mode.description().in_turns) return "Leaving now is giving up. Leave?";
  return fmt::format("Leaving now is giving up, for everybody at this keyboard. {}Leave?", warning_of_cost(mode));
}

}  // namespace ludus::client::actions
