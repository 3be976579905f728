#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/mode/mode.hpp"

namespace ludus::client {

// The facts that decide what is offered.
struct Moment {
  explicit Moment(const Mode& mode)
      : party(mode.party()),
        passes_lobby(mode.session().starting_game),
        description(mode.description()),
        game(mode.game()) {}

  const Party& party;
  bool passes_lobby;  // on the way to a game, while the menu still shows
  const Description& description;
  const Game& game;

  bool in_room = party.room() != nullptr && !passes_lobby;
  Room no_room;
  const Room& room = in_room ? *party.room() : no_room;

  bool at_menu = !in_room && party.doorstep() == nullptr;
  bool at_door = !in_room && !at_menu;  // of a lesson
  bool waiting = room.waits_for_teacher();
  bool in_lobby = in_room && room.phase == Phase::lobby && !waiting;
  bool in_game = room.phase == Phase::playing;
  bool after_game = room.phase == Phase::finished;
  bool hosting = party.hosting();
  bool has_card = party.has_card();
  bool in_homework = room.homework.has_value();
  bool can_seat = in_lobby && room.has_free_seat();
  bool can_finish = room.still_playing() && game.can_finish_early;

  // The sentence, unless the user is in a room and the command is `possible` there.
  std::string unless(bool possible, const char* sentence) const {
    if (!in_room) return in_no_room;
    return possible ? "" : sentence;
  }

  std::string strengths() const {
    return description.computer_strengths.empty()
               ? ""
               : fmt::format(" [{}]", fmt::join(description.computer_strengths, "|"));
  }
};

}  // namespace ludus::client
