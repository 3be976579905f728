#include "client-cli/terminal/input.hpp"

#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace ludus::client::terminal {
namespace {

// These key codes are our own, and lie far above those that curses gives out.
constexpr int paste_bracket = 0x7000;  // which a shell may have left switched on
constexpr int keypad_start = 0x7100;   // plus the character on the key

std::optional<Key::Code> code_of(int key) {
  static const std::map<int, Key::Code> codes{
      {'\r', Key::enter},        {'\n', Key::enter},        {KEY_ENTER, Key::enter},
      {'\b', Key::backspace},    {'\x7f', Key::backspace},  {KEY_BACKSPACE, Key::backspace},
      {'\x1b', Key::escape},     {KEY_DC, Key::erase},      {'\t', Key::tab},
      {KEY_BTAB, Key::back_tab}, {KEY_UP, Key::up},         {KEY_DOWN, Key::down},
      {KEY_LEFT, Key::left},     {KEY_RIGHT, Key::right},   {KEY_HOME, Key::home},
      {KEY_END, Key::end},       {KEY_PPAGE, Key::page_up}, {KEY_NPAGE, Key::page_down},
      {'\x04', Key::control_d},  {'\x0f', Key::control_o},  {'\x15', Key::erase_line},
      {'\x17', Key::erase_word},
  };
  const auto found = codes.find(key);
  return found == codes.end() ? std::nullopt : std::optional(found->second);
}

// Curses hands over a sequence that it does not know as Esc and text. This drops what follows such an Esc, and returns
// false for an Esc that was pressed by itself.
bool skip_unknown_sequence() {
  int byte = wgetch(stdscr);
  if (byte != '[' && byte != 'O') {
    if (byte != ERR) ungetch(byte);
    return false;
  }
  // Parameters come before the last byte. The Linux console starts its function keys with a second bracket.
  do {
    byte = wgetch(stdscr);
  } while ((byte >= ' ' && byte < '@') || byte == '[');
  return true;
}

std::optional<Key> key_of_character(int character) {
  constexpr int control_l = '\f';
  static int previous = 0;
  // Pasted lines may end in both.
  if (std::exchange(previous, character) == '\r' && character == '\n') return std::nullopt;
  if (character == '\x1b' && skip_unknown_sequence()) return std::nullopt;
  if (const auto code = character < KEY_MIN ? code_of(character) : std::nullopt) return Key{.code = *code};
  if (character == control_l) clearok(curscr, true);
  return character < ' ' ? std::nullopt : std::optional(Key{.character = static_cast<char32_t>(character)});
}

std::optional<Key> key_of_function(int function) {
  if (function > keypad_start) return key_of_character(function - keypad_start);
  const auto code = code_of(function);
  return code ? std::optional(Key{.code = *code}) : std::nullopt;
}

// Curses gathers the events that come together, and hands them out from the newest back.
std::deque<Key> take_mouse_events() {
  std::deque<Key> keys;
  for (MEVENT event; getmouse(&event) == OK;) {
    const Point at{.x = event.x, .y = event.y};
    if (event.bstate & BUTTON1_PRESSED) keys.push_front({.code = Key::click, .at = at});
    if (event.bstate & BUTTON3_PRESSED) keys.push_front({.code = Key::right_click, .at = at});
    if (event.bstate & BUTTON4_PRESSED) keys.push_front({.code = Key::up});
    if (event.bstate & BUTTON5_PRESSED) keys.push_front({.code = Key::down});
  }
  return keys;
}

// Curses drops a character whose last bytes are late, so it may wait for them once the first has come.
int read_character(wint_t& character) {
  constexpr int longest_gap_ms = 200;
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  wtimeout(stdscr, ::poll(&input, 1, 0) > 0 ? longest_gap_ms : 0);
  const int kind = wget_wch(stdscr, &character);
  wtimeout(stdscr, 0);
  return kind;
}

}  // namespace

// Terminals often send another form of these keys than their terminfo entry gives, which would read as Esc and text.
void define_keys() {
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
  // The keypad types what its keys show. Terminfo has other meanings for some of them, and under tmux and screen none.
  constexpr std::string_view keypad_finals = "MXjklmnopqrstuvwxy";
  constexpr std::string_view keypad_characters = "\r=*+,-./0123456789";
  for (size_t index = 0; index < keypad_finals.size(); ++index) {
    define_key((std::string("\x1bO") + keypad_finals[index]).c_str(), keypad_start + keypad_characters[index]);
  }
  for (const char* bracket : {"\x1b[200~", "\x1b[201~"}) define_key(bracket, paste_bracket);
}

std::optional<Key> read_key() {
  static std::deque<Key> keys;
  while (keys.empty()) {
    wint_t value = 0;
    const int kind = read_character(value);
    const auto number = static_cast<int>(value);
    if (kind == ERR) return std::nullopt;
    if (kind == KEY_CODE_YES && number == KEY_MOUSE) {
      keys = take_mouse_events();
    } else if (const auto key = kind == OK ? key_of_character(number) : key_of_function(number)) {
      return key;
    }
  }
  const Key key = keys.front();
  keys.pop_front();
  return key;
}

}  // namespace ludus::client::terminal
