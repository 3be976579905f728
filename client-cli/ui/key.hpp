#pragma once

#include <cstdint>

namespace ludus::client {

struct Key {
  enum Code : uint8_t {
    text,
    enter,
    escape,
    backspace,
    erase,  // the Delete key
    tab,
    back_tab,
    up,
    down,
    left,
    right,
    home,
    end,
    page_up,
    page_down
  };

  Code code = text;
  char32_t character = 0;  // if the code is `text`

  // The character if it is ASCII, with A to Z made small; otherwise 0.
  char shortcut() const {
    if (character >= U'A' && character <= U'Z') return static_cast<char>(character - U'A' + U'a');
    return character < 0x80 ? static_cast<char>(character) : '\0';
  }

  bool is_letter() const { return shortcut() >= 'a' && shortcut() <= 'z'; }
};

}  // namespace ludus::client
