#pragma once

#include <sys/types.h>
#include <termios.h>

#include <functional>
#include <string>
#include <string_view>

#include "tests/support/process.hpp"

struct VTerm;

namespace ludus::test {

namespace keys {
// As xterm sends them to a full-screen program.
inline constexpr const char* up = "\x1bOA";
inline constexpr const char* page_down = "\x1b[6~";
inline constexpr const char* down = "\x1bOB";
inline constexpr const char* right = "\x1bOC";
inline constexpr const char* left = "\x1bOD";
inline constexpr const char* escape = "\x1b";
}  // namespace keys

// A program in an emulated xterm of 80 by 24. It is killed with this object.
// Every wait throws std::runtime_error, with the screen, if the event does not come.
class PseudoTerminal {
 public:
  explicit PseudoTerminal(const Command& command);
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;
  ~PseudoTerminal();

  void type(std::string_view keys) const;

  // Presses and releases a button on the first place that shows the text, once there is one.
  enum Button : uint8_t { left_button = 1, right_button = 3 };
  void click_on(std::string_view text, Button button = left_button);

  void resize(int columns, int rows);
  void signal(int number) const;
  void hang_up();

  void wait_until(const std::function<bool()>& condition, std::string_view what);
  void wait_for(std::string_view text);
  void wait_until_gone(std::string_view text);

  // Returns the exit status, or 128 plus the signal.
  int wait_for_exit();

  std::string screen() const;
  bool shows(std::string_view text) const { return screen().find(text) != std::string::npos; }
  bool shows_colour() const;
  const std::string& raw_output() const { return raw_output_; }

  // Whether the normal screen is shown, with its cursor.
  bool shows_normal_screen() const { return !on_alternate_screen_ && cursor_visible_; }
  bool reports_mouse() const { return reports_mouse_; }
  bool has_original_modes() const;

 private:
  bool read_some(std::chrono::steady_clock::time_point deadline, std::string_view what);

  int master_ = -1;
  pid_t pid_ = -1;
  VTerm* emulator_;
  termios original_modes_{};
  bool on_alternate_screen_ = false;
  bool cursor_visible_ = true;
  bool reports_mouse_ = false;
  std::string raw_output_;
};

}  // namespace ludus::test
