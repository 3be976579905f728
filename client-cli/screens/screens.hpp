#pragma once

// The screens that all games share, and what commands do in the full screen. A screen is in the file of its name.

#include <memory>

#include "client-cli/screens/app.hpp"

namespace ludus::client {

std::unique_ptr<Screen> make_welcome(App& app);
std::unique_ptr<Screen> make_starting(App& app);
std::unique_ptr<Screen> make_lobby(App& app);
std::unique_ptr<Screen> make_qr_page(JoinLinks links);
std::unique_ptr<Screen> make_results(App& app);
void open_room_list(App& app);
void open_top_tens(App& app);
void open_own_page(App& app);

// card_entry.cpp. Given a code, it starts at its second question.
inline constexpr size_t longest_card_link = 400;
std::unique_ptr<Screen> make_card_entry(App& app, const std::string& code = "");

// main_menu.cpp. All of these go by the game that is chosen there, and by its main option and its language.
std::unique_ptr<Screen> make_main_menu(App& app);
Json menu_options(const App& app);
void keep_menu_options(App& app, const Json& options);
void play_alone(App& app);
void play_against_computer(App& app);
void play_at_one_keyboard(App& app);
void edit_levels_for_new_room(App& app);
void paste_list_for_new_room(App& app);

// lesson_wait.cpp
std::unique_ptr<Screen> make_waiting_room(App& app);
std::unique_ptr<Screen> make_outside_lesson(App& app);
void ask_which_rules(App& app);

// dialogs.cpp
void ask_for_new_name(App& app);
void ask_for_strength(App& app, const Command::Action& then);

// options_form.cpp
void open_new_room_form(App& app, const Json& options);
void open_room_options_form(App& app);

// level_editor.cpp. `chosen` is given the level that the user wants to play, after the editor has closed.
void open_level_editor(App& app, std::function<void(int)> chosen);

// list_editor.cpp. Likewise, with the name of the list that was stored.
void open_list_editor(App& app, std::function<void(const std::string&)> chosen);

// pages.cpp
void open_help(App& app);
void open_results_page(App& app, const ResultsPage& page);
void open_debrief(App& app);
void open_review(App& app);
void open_transcript(App& app);

}  // namespace ludus::client
