#pragma once

// The screens that all games share. Each is defined in the file of its name.

#include <memory>

#include "client-cli/games/game.hpp"
#include "client-cli/screens/app.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client {

std::unique_ptr<Screen> make_welcome(App& app);
std::unique_ptr<Screen> make_starting(App& app);
std::unique_ptr<Screen> make_main_menu(App& app);
std::unique_ptr<Screen> make_room_list(App& app);
std::unique_ptr<Screen> make_lobby(App& app);
std::unique_ptr<Screen> make_qr_page(JoinLinks links);
std::unique_ptr<Screen> make_results(App& app);
std::unique_ptr<Screen> make_top_tens(App& app, const std::string& first_board);

// lesson_wait.cpp
std::unique_ptr<Screen> make_waiting_room(App& app);
std::unique_ptr<Screen> make_outside_lesson(App& app);

// options_form.cpp
std::unique_ptr<Screen> make_new_game_form(App& app, const Game& game, const Json& options);
std::unique_ptr<Screen> make_room_options_form(App& app);

// level_editor.cpp. `chosen` is given the level that the user wants to play, after the editor has closed.
std::unique_ptr<Screen> make_level_editor(App& app, std::function<void(int)> chosen);

// list_editor.cpp. Likewise, with the name of the list that was stored.
void open_list_editor(App& app, std::function<void(const std::string&)> chosen);

// pages.cpp
std::unique_ptr<Screen> make_help(App& app);
void open_results_page(App& app, const ResultsPage& page);
void open_debrief(App& app);
void open_review(App& app);
void open_transcript(App& app);

// game_menu.cpp
std::unique_ptr<Screen> make_game_menu(App& app);
// Asks first, if that makes the game unranked.
void pause_or_resume(App& app);
// For a spectator outside a lesson who has not asked for a seat: the item that does.
void offer_next_game(App& app, MenuItems& items);
void confirm_giving_up(App& app);
void confirm_finishing(App& app);

// Asks first, if that gives up a game or leaves a lesson.
void leave_room(App& app);

}  // namespace ludus::client
