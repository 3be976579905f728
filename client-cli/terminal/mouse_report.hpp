#pragma once

#include <optional>
#include <string>

#include "client-cli/ui/key.hpp"

namespace ludus::client::terminal {

// What a terminal sends for a button of the mouse, after the start that gives its form. Curses would read only the form
// that terminfo names, which under tmux and screen is often not the one that comes.
class MouseReport {
 public:
  enum class Form : uint8_t {
    decimal,  // ESC [ < BUTTON ; X ; Y, and then M for a press or m for a release
    bytes     // ESC [ M, and then a byte for each of the three
  };

  explicit MouseReport(Form form) : form_(form) {}

  // Returns whether the report has ended.
  bool add(char byte);

  // A click, or Up or Down for the wheel. Nothing for a release, another button or a broken report.
  std::optional<Key> key() const;

 private:
  Form form_;
  std::string bytes_;
};

}  // namespace ludus::client::terminal
