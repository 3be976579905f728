#pragma once

// What commands do and ask, where that is the same in both modes. table.cpp names and explains them.

#include <string>

#include "client-cli/mode/mode.hpp"

namespace ludus::client::actions {

// With no code, these are about the user's room.
void take_seat(Mode& mode, const std::string& code);
void watch(Mode& mode, const std::string& code);
void queue(Mode& mode, const std::string& code);
void knock_again(Mode& mode, const std::string&);

void add_computer(Mode& mode, const std::string& strength);
void add_guest(Mode& mode, const std::string& name);
void free_seat(Mode& mode, const std::string& number);

// A round or a turn can run out while a question stands, so these are told which one the user meant.
void finish(Mode& mode, const std::string& stage);
void give_up(Mode& mode, size_t seat);

void end_game(Mode& mode, const std::string&);
void leave(Mode& mode, const std::string&);

std::string finishing_question(const Mode& mode);
std::string pausing_question(const Mode& mode);
std::string ending_question(const Mode& mode);
std::string giving_up_question(const Mode& mode);
std::string leaving_question(const Mode& mode);

}  // namespace ludus::client::actions
