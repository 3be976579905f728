#pragma once

// What the commands of plain mode do; commands.cpp lists and explains them. Each is given the rest of its line, and
// throws std::invalid_argument with a sentence if that is wrong.

#include <string>

#include "client-cli/games/options.hpp"
#include "client-cli/plain/console.hpp"

namespace ludus::client::actions {

// Throws if the user is in no room.
const Room& current_room(const Console& console);

// Its name, its values and what it is for.
std::string describe_option(const Option& option);

void play(Console& console, const std::string& rest);
void create_room(Console& console, const std::string& rest);
void list_rooms(Console& console, const std::string& rest);
void join(Console& console, const std::string& rest);
void watch(Console& console, const std::string& rest);
void queue(Console& console, const std::string& rest);
void options(Console& console, const std::string& rest);
void add_computer(Console& console, const std::string& rest);
void add_guest(Console& console, const std::string& rest);
void remove_player(Console& console, const std::string& rest);
void finish(Console& console, const std::string& rest);
void give_up(Console& console, const std::string& rest);
void pause_game(Console& console, const std::string& rest);
void end_game(Console& console, const std::string& rest);
void leave(Console& console, const std::string& rest);
void review(Console& console, const std::string& rest);
void transcript(Console& console, const std::string& rest);
void save(Console& console, const std::string& rest);
void top(Console& console, const std::string& rest);
void wait(Console& console, const std::string& rest);

}  // namespace ludus::client::actions
