#include "client-cli/terminal/terminal.hpp"

#include <curses.h>
#include <sys/ioctl.h>
#include <termcap.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <cwchar>
#include <map>
#include <stdexcept>
#include <utility>

#include "client-cli/terminal/crash_guard.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::terminal {
namespace {

constexpr short default_colour = -1;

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
}

// Shows the cursor, and leaves the attributes, keypad mode and screen as a shell expects them.
std::string reset_sequence() {
  std::string sequence;
  for (const char* name : {"sgr0", "cnorm", "rmkx", "rmcup"}) {
    const char* capability = tigetstr(name);
    const std::string_view bytes = capability != nullptr ? capability : "";
    sequence += bytes.substr(0, bytes.find("$<"));  // what follows is a delay, not for sending
  }
  return sequence;
}

bool locale_can_show(char32_t character) { return ::wcwidth(static_cast<wchar_t>(character)) >= 0; }

wchar_t stand_in_for(char32_t character) {
  constexpr std::u32string_view drawings = U"─│┌┐└┘█·…↑↓←→↖↗↘↙═║╔╗╚╝▀▄";
  constexpr std::wstring_view stand_ins = LR"(-|++++#.~^v<>\/\/=#####",)";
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

std::optional<Key::Code> code_of(int key) {
  static const std::map<int, Key::Code> codes{
      {'\r', Key::enter},        {'\n', Key::enter},        {KEY_ENTER, Key::enter},
      {'\b', Key::backspace},    {'\x7f', Key::backspace},  {KEY_BACKSPACE, Key::backspace},
      {'\x1b', Key::escape},     {KEY_DC, Key::erase},      {'\t', Key::tab},
      {KEY_BTAB, Key::back_tab}, {KEY_UP, Key::up},         {KEY_DOWN, Key::down},
      {KEY_LEFT, Key::left},     {KEY_RIGHT, Key::right},   {KEY_HOME, Key::home},
      {KEY_END, Key::end},       {KEY_PPAGE, Key::page_up}, {KEY_NPAGE, Key::page_down},
  };
  const auto found = codes.find(key);
  return found == codes.end() ? std::nullopt : std::optional(found->second);
}

// Terminals often send another form of these keys than their terminfo entry gives, which would read as Esc and text.
void define_common_keys() {
  constexpr std::array<std::pair<const char*, int>, 10> keys{{{"\x1b[A", KEY_UP},
                                                              {"\x1b[B", KEY_DOWN},
                                                              {"\x1b[C", KEY_RIGHT},
                                                              {"\x1b[D", KEY_LEFT},
                                                              {"\x1b[H", KEY_HOME},
                                                              {"\x1b[F", KEY_END},
                                                              {"\x1b[1~", KEY_HOME},
                                                              {"\x1b[4~", KEY_END},
                                                              {"\x1b[5~", KEY_PPAGE},
                                                              {"\x1b[6~", KEY_NPAGE}}};
  for (const auto& [sequence, key] : keys) {
    if (key_defined(sequence) == 0) define_key(sequence, key);
  }
}

std::optional<char32_t> decode_utf8(char byte) {
  static std::string pending;
  const bool continues = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  if (!continues) pending.clear();
  pending += byte;
  if (!is_valid_utf8(pending)) return std::nullopt;
  return to_code_points(std::exchange(pending, {})).front();
}

// Gives a character once its last byte has come, and skips bytes that mean nothing.
std::optional<char32_t> decode(char byte) {
  // A locale of ASCII alone is mostly one that nobody has set, on a terminal that sends UTF-8.
  if (!locale_can_show(U'§') && MB_CUR_MAX == 1) return decode_utf8(byte);
  constexpr auto incomplete = static_cast<size_t>(-2);
  static std::mbstate_t state{};
  wchar_t character = 0;
  const size_t size = std::mbrtowc(&character, &byte, 1, &state);
  if (size == 1) return static_cast<char32_t>(character);
  if (size != incomplete) state = {};
  return std::nullopt;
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
  if (newterm(nullptr, stdout, stdin) == nullptr) throw std::runtime_error("Cannot use this terminal. Try --plain.");
  arm_crash_guard(reset_sequence());
  cbreak();
  noecho();
  nonl();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  set_escdelay(escape_delay_ms);
  typeahead(-1);
  define_common_keys();
  set_up_palette();
  adopt_window_size();
}

FullScreen::~FullScreen() {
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

std::optional<Key> read_key() {
  constexpr int control_l = '\f';
  for (int key = 0; (key = wgetch(stdscr)) != ERR;) {
    if (const auto code = code_of(key)) return Key{.code = *code};
    if (key == control_l) clearok(curscr, true);
    if (key < ' ' || key > UCHAR_MAX) continue;
    if (const auto character = decode(static_cast<char>(key))) return Key{.character = *character};
  }
  return std::nullopt;
}

void adopt_window_size() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) return;
  resizeterm(size.ws_row, size.ws_col);
  clearok(curscr, true);
}

void suspend() {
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
