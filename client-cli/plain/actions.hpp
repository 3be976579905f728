#pragma once

// What commands do in plain mode, where the full screen has a page. Each is given the rest of its line, and throws
// std::invalid_argument with a sentence if that is wrong.

#include <string>

#include "client-cli/plain/console.hpp"

namespace ludus::client::plain {

// Names the games, and says how to choose one.
std::string list_games(const Session& session);

void play(Console& console, const std::string& rest);
void create_room(Console& console, const std::string& rest);
void list_rooms(Console& console, const std::string& rest);
void options(Console& console, const std::string& rest);
void review(Console& console, const std::string& rest);
void transcript(Console& console, const std::string& rest);
void save(Console& console, const std::string& rest);
void top(Console& console, const std::string& rest);
void wait(Console& console, const std::string& rest);
void rules(Console& console, const std::string& rest);
void help(Console& console, const std::string& rest);
void run_own_command(Console& console, const GameCommand& command, const std::string& rest);

// homework_actions.cpp
Texts describe_page(const PupilPage& page, const Descriptions& games, bool lists_all = false);
void card(Console& console, const std::string& rest);
void homework(Console& console, const std::string& rest);
void progress(Console& console, const std::string& rest);

// latin_actions.cpp
void list_vocabularies(Console& console, const std::string& rest);
void paste_vocabulary(Console& console, const std::string& rest);
void load_vocabulary(Console& console, const std::string& typed);
void levels(Console& console, const std::string& rest);

}  // namespace ludus::client::plain
