#include "client-cli/terminal/terminal.hpp"

#include <curses.h>
#include <sys/ioctl.h>
#include <termcap.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <stdexcept>
#include <utility>

#include "client-cli/terminal/crash_guard.hpp"
#include "client-cli/terminal/input.hpp"

namespace ludus::client::terminal {
namespace {

constexpr short default_colour = -1;

constexpr const char* mouse_off = "\x1b[?1006l\x1b[?1000l";
bool mouse_is_on = false;
bool shows_only_ascii = false;

struct Look {
  Style style;
  attr_t attributes;
  short colour = default_colour;
};

constexpr std::array looks{
    Look{.style = Style::plain, .attributes = A_NORMAL},
    Look{.style = Style::strong, .attributes = A_BOLD},
    Look{.style = Style::faint, .attributes = A_DIM},
    Look{.style = Style::title, .attributes = A_BOLD, .colour = COLOR_CYAN},
    Look{.style = Style::good, .attributes = A_BOLD, .colour = COLOR_GREEN},
    Look{.style = Style::bad, .attributes = A_BOLD, .colour = COLOR_RED},
    Look{.style = Style::cool, .attributes = A_NORMAL, .colour = COLOR_CYAN},
    Look{.style = Style::warm, .attributes = A_NORMAL, .colour = COLOR_MAGENTA},
    Look{.style = Style::selected, .attributes = A_REVERSE, .colour = COLOR_CYAN},
    Look{.style = Style::bar, .attributes = A_REVERSE},
    Look{.style = Style::red, .attributes = A_BOLD, .colour = COLOR_RED},
    Look{.style = Style::green, .attributes = A_BOLD, .colour = COLOR_GREEN},
    Look{.style = Style::blue, .attributes = A_BOLD, .colour = COLOR_BLUE},
    Look{.style = Style::paper, .attributes = A_REVERSE},
};

// The attributes and colour pair of each style.
std::array<attr_t, looks.size()> palette;

void set_up_palette() {
  const char* no_colour = std::getenv("NO_COLOR");
  const bool coloured =
      (no_colour == nullptr || *no_colour == '\0') && has_colors() && start_color() == OK && use_default_colors() == OK;
  short pair = 0;
  for (const Look& look : looks) {
    attr_t& entry = palette[static_cast<size_t>(look.style)];
    entry = look.attributes;
    if (coloured && look.colour != default_colour && init_pair(++pair, look.colour, default_colour) == OK) {
      entry |= COLOR_PAIR(pair);
    }
  }
  // Themes change the first sixteen colours, but leave the black and the white among the 256 alone.
  const auto [black, white] =
      COLORS == 256 ? std::pair<short, short>(16, 231) : std::pair<short, short>(COLOR_BLACK, COLOR_WHITE);
  if (coloured && init_pair(++pair, black, white) == OK) palette[static_cast<size_t>(Style::paper)] = COLOR_PAIR(pair);
}

// Ctrl-S would stop all output, and the client would seem to hang while its clock ran.
void switch_off_flow_control() {
  termios modes{};
  if (::tcgetattr(STDIN_FILENO, &modes) != 0) return;
  modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  def_prog_mode();
}

// Shows the cursor, and leaves the attributes, mouse, keypad mode and screen as a shell expects them.
std::string reset_sequence() {
  std::string sequence = mouse_off;
  for (const char* name : {"sgr0", "cnorm", "rmkx", "rmcup"}) {
    const char* capability = tigetstr(name);
    const std::string_view bytes = capability != nullptr ? capability : "";
    sequence += bytes.substr(0, bytes.find("$<"));  // what follows is a delay, not for sending
  }
  return sequence;
}

bool locale_can_show(char32_t character) {
  return character < 0x80 || (!shows_only_ascii && ::wcwidth(static_cast<wchar_t>(character)) >= 0);
}

// A locale of ASCII alone is mostly one that nobody has set, on a terminal that sends UTF-8.
void read_utf8_in_ascii_locale() {
  shows_only_ascii = MB_CUR_MAX == 1 && !locale_can_show(U'§');
  if (shows_only_ascii) std::setlocale(LC_CTYPE, "C.UTF-8");
}

// Long vowels become capitals, because a Latin tile can mean something else without its macrons.
wchar_t stand_in_for(char32_t character) {
  constexpr std::u32string_view drawings = U"─│┌┐└┘█·…↑↓←→↖↗↘↙═║╔╗╚╝▀▄●▲■×āēīōūȳ";
  constexpr std::wstring_view stand_ins = LR"(-|++++#.~^v<>\/\/=#####",o^#xAEIOUY)";
  const size_t index = drawings.find(character);
  return index == std::u32string_view::npos ? L'?' : stand_ins[index];
}

void show_cell(int x, int y, const Cell& cell, bool is_wide) {
  std::wstring characters;
  for (const char32_t character : cell.glyph) {
    if (locale_can_show(character)) characters += static_cast<wchar_t>(character);
  }
  if (!locale_can_show(cell.glyph.front())) characters.assign(is_wide ? 2 : 1, stand_in_for(cell.glyph.front()));
  wattrset(stdscr, static_cast<int>(palette[static_cast<size_t>(cell.style)]));
  mvwaddwstr(stdscr, y, x, characters.c_str());
}

}  // namespace

bool is_capable() {
  const char* kind = std::getenv("TERM");
  return ::isatty(STDIN_FILENO) && ::isatty(STDOUT_FILENO) && kind != nullptr && tgetent(nullptr, kind) == 1 &&
         tgetstr("cm", nullptr) != nullptr;
}

FullScreen::FullScreen() {
  constexpr int escape_delay_ms = 40;
  note_original_modes();
  read_utf8_in_ascii_locale();
  if (newterm(nullptr, stdout, stdin) == nullptr) throw std::runtime_error("Cannot use this terminal. Try --plain.");
  arm_crash_guard(reset_sequence());
  cbreak();
  noecho();
  nonl();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  set_escdelay(escape_delay_ms);
  typeahead(-1);
  mouseinterval(0);
  switch_off_flow_control();
  define_keys();
  set_up_palette();
  adopt_window_size();
}

FullScreen::~FullScreen() {
  use_mouse(false);
  endwin();
  disarm_crash_guard();
}

Canvas blank_canvas() { return {getmaxx(stdscr), getmaxy(stdscr)}; }

void show(const Canvas& canvas) {
  werase(stdscr);
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      const Cell& cell = canvas.at(x, y);
      if (cell.glyph.empty() || (cell.style == Style::plain && cell.glyph == U" ")) continue;
      show_cell(x, y, cell, x + 1 < canvas.width() && canvas.at(x + 1, y).glyph.empty());
    }
  }
  const Point cursor = canvas.cursor.value_or(Point{.x = 0, .y = canvas.height() - 1});
  curs_set(canvas.cursor ? 1 : 0);
  wmove(stdscr, cursor.y, cursor.x);
  wrefresh(stdscr);
}

bool shows_half_blocks() { return locale_can_show(U'▀') && locale_can_show(U'▄'); }

void use_mouse(bool wanted) {
  if (std::exchange(mouse_is_on, wanted) == wanted) return;
  // Curses blocks after an event that it was not asked for, so it is asked for releases and the rest too.
  constexpr mmask_t every_event = BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON2_PRESSED | BUTTON2_RELEASED |
                                  BUTTON3_PRESSED | BUTTON3_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED |
                                  REPORT_MOUSE_POSITION;
  mousemask(wanted ? every_event : 0, nullptr);
}

void adopt_window_size() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) return;
  resizeterm(size.ws_row, size.ws_col);
  clearok(curscr, true);
}

void suspend() {
  use_mouse(false);
  endwin();
  struct sigaction stop = {};
  struct sigaction ours = {};
  stop.sa_handler = SIG_DFL;
  ::sigaction(SIGTSTP, &stop, &ours);
  ::raise(SIGTSTP);
  ::sigaction(SIGTSTP, &ours, nullptr);
  wrefresh(stdscr);
  adopt_window_size();
}

}  // namespace ludus::client::terminal
