#pragma once

#include <string>

#include "client-cli/session/room.hpp"

// What both modes say about the host, the seats and the ranking of a room that is no lesson.
namespace ludus::client {

// What has changed between two views.
Texts room_news(const Room& before, const Room& after, const std::string& viewers_name);

// Whether a spectator who waits will have a seat, or for the host who is waiting; else empty.
std::string seating_sentence(const Room& room);

// "You are watching.", and what becomes of a wish for a seat.
std::string watching_sentence(const Room& room);

// Empty unless the server shows the viewer under another name.
std::string stand_in_name_sentence(const Room& room);

}  // namespace ludus::client
