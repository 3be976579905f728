#pragma once

// What both modes say to a pupil about a lesson.

#include <string>

#include "client-cli/session/player.hpp"

namespace ludus::client {

// It names no cause: they are also hidden from a pupil who plays on after the class's time is up.
inline constexpr const char* standings_are_hidden = "The standings are hidden for now.";

// "Magistra starts the next game."
std::string next_game_sentence(const Room& room);

// The viewer's team, or that the class works together; else empty.
std::string team_sentence(const Room& room);

bool was_time_added(const Room& before, const Room& after, Clock::time_point now);

// What the teacher has done for the viewer between two views, that the game itself does not tell.
Texts lesson_news(const Room& before, const Room& after, Clock::time_point now);

// Whether the same join might work under another name.
bool is_about_name(const Reply& refusal);

// What a pupil who waits outside can hope for.
std::string prospect_of(const Doorstep& doorstep);

}  // namespace ludus::client
