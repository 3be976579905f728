#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ludus::client {

class App;
class Console;
class Mode;

// Something that the user can ask for, as it stands at this moment. commands/table.cpp has them all.
struct Command {
  using Action = std::function<void(Mode&, const std::string& arguments)>;

  // A key of the full screen, with the words that go with it. Zero is no key.
  struct Binding {
    char key = 0;
    std::string text;
  };

  struct Prompt {
    std::string title;
    std::string question;
  };

  // Its name in plain mode, and then its arguments. It is empty if only the full screen has the command.
  std::string usage;
  std::string about;
  // Whether menus and `help` list it now. Plain mode also tries one that is not offered, and the server judges.
  bool offered = true;
  Binding menu_item;
  Binding game_key;               // which works on a play screen, and is explained in the help
  Binding page_key;               // which works on a pupil's own page
  std::string reminder;           // how plain mode suggests it when a game is over
  bool barred_in_lesson = false;  // and in homework

  std::string obstacle;  // why it cannot be done now, if the client can tell
  // What is asked before a step that cannot be undone. Nothing is asked if it gives an empty text.
  std::string (*question)(const Mode&) = nullptr;
  Prompt prompt;  // how the full screen asks for the arguments

  // What it does. These throw std::invalid_argument with a sentence if the arguments are wrong.
  Action run;
  // Where a mode has a page or a reading of its own, that takes the place of `run`.
  std::function<void(App&)> in_full_screen;
  std::function<void(Console&, const std::string& arguments)> in_plain_mode;

  std::string name() const { return usage.substr(0, usage.find(' ')); }
};

using Commands = std::vector<Command>;
using CommandTable = Commands (*)(const Mode&);

}  // namespace ludus::client
