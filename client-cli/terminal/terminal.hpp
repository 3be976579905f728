#pragma once

#include "client-cli/ui/canvas.hpp"

// The process's one terminal. This folder is the only one that knows curses.
namespace ludus::client::terminal {

// Whether standard input and output are a terminal of a kind that can show a full screen.
bool is_capable();

// Holds the terminal in full-screen mode. The terminal is put back when this ends, and also if the program crashes.
// Whoever wants to handle SIGTSTP, SIGWINCH, SIGINT and SIGTERM must do so first, or curses will.
class FullScreen {
 public:
  FullScreen();
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen();
};

// The rest needs a FullScreen.

Canvas blank_canvas();
void show(const Canvas& canvas);

// If not, they get stand-ins, which a person can read and a camera cannot.
bool shows_half_blocks();

// While the mouse is in use, the terminal reports clicks instead of selecting text.
void use_mouse(bool wanted);

void adopt_window_size();

// Gives the terminal back and stops the process, as Ctrl-Z does. Returns once it is continued.
void suspend();

}  // namespace ludus::client::terminal
