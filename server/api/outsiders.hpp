#pragma once

#include "server/api/routes.hpp"

// What those outside a published school may do. One who has neither a card nor a key is a stranger, and may do only
// what is listed here. So a new route or request is closed to them.
namespace ludus::api {

Refusal card_needed();

bool is_open_to_strangers(std::string_view request_type);
bool is_open_to_strangers(const Route& route);

// Whether the answer rests on the caller's token being that of a player who is signed in.
bool rests_on_card(const Route& route, const Caller& caller);

// Throws a Refusal if the caller is outside and may not call the route from there. Its Access is checked afterwards.
void check_outsider(const Route& route, const Caller& caller, bool has_card);

// All codes can be tried in an hour, so from outside a card shows no lesson but that of its own class.
bool is_hidden_lesson(Context& context, const rooms::Player& player, std::string_view code);

}  // namespace ludus::api
