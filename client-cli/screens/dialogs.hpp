#pragma once

// Small questions, asked in a box over the screen. Esc closes each without an answer.

#include <functional>
#include <string>

#include "client-cli/screens/app.hpp"
#include "client-cli/ui/widgets.hpp"

namespace ludus::client {

// The dialog closes before the chosen action runs. `items` is asked anew for each picture.
std::unique_ptr<Screen> make_choice(App& app, std::string title, std::string question,
                                    std::function<MenuItems()> items);

struct TextQuestion {
  std::string title;
  std::string question;
  std::string suggestion;
  size_t longest = 200;
  // Throws std::exception with a sentence, to have the user try again.
  std::function<void(const std::string& answer)> accept;
};

void ask(App& app, TextQuestion question);

// Gives the owner a new name.
void ask_for_name(App& app, std::string question, Task then);

}  // namespace ludus::client
