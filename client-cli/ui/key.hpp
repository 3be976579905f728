#pragma once

#include <cstdint>

namespace ludus::client {

struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

// A key of the keyboard, or a button of the mouse.
struct Key {
  enum Code : uint8_t {
    text,
    enter,
    escape,
    backspace,
    erase,       // the Delete key
    erase_word,  // Ctrl-W
    erase_line,  // Ctrl-U
    tab,
    back_tab,
    up,
    down,
    left,
    right,
    home,
    end,
    page_up,
    page_down,
    control_d,
    control_o,
    click,
    right_click
  };

  Code code = text;
  char32_t character = 0;  // if the code is `text`
  Point at;                // of a click, in the window
  int64_t item = 0;        // what a click has hit, as its Hotspot names it

  bool erases_back() const { return code == backspace || code == erase_word || code == erase_line; }
  bool is_click() const { return code == click || code == right_click; }

  // The character if it is ASCII, with A to Z made small; otherwise 0.
  char shortcut() const {
    if (character >= U'A' && character <= U'Z') return static_cast<char>(character - U'A' + U'a');
    return character < 0x80 ? static_cast<char>(character) : '\0';
  }

  bool is_letter() const { return shortcut() >= 'a' && shortcut() <= 'z'; }
};

}  // namespace ludus::client
