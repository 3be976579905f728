#include "client-cli/terminal/input.hpp"

#include <curses.h>

#include <array>
#include <climits>
#include <cstdlib>
#include <cwchar>
#include <map>
#include <utility>

#include "client-cli/terminal/mouse_report.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::terminal {
namespace {

// Key codes of our own, far above those that curses gives out.
constexpr int decimal_mouse_report = 0x7000;
constexpr int bytes_mouse_report = 0x7001;
constexpr int paste_bracket = 0x7002;  // which a shell may have left switched on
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
  if (::wcwidth(L'§') < 0 && MB_CUR_MAX == 1) return decode_utf8(byte);
  constexpr auto incomplete = static_cast<size_t>(-2);
  static std::mbstate_t state{};
  wchar_t character = 0;
  const size_t size = std::mbrtowc(&character, &byte, 1, &state);
  if (size == 1) return static_cast<char32_t>(character);
  if (size != incomplete) state = {};
  return std::nullopt;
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

// Gives a key once all of it has come.
std::optional<Key> interpret(int key) {
  constexpr int control_l = '\f';
  static std::optional<MouseReport> report;
  static int previous = 0;
  if (key == decimal_mouse_report || key == bytes_mouse_report) {
    report.emplace(key == decimal_mouse_report ? MouseReport::Form::decimal : MouseReport::Form::bytes);
    return std::nullopt;
  }
  if (report) return report->add(static_cast<char>(key)) ? std::exchange(report, std::nullopt)->key() : std::nullopt;
  if (key > keypad_start) key -= keypad_start;
  // Pasted lines may end in both.
  if (std::exchange(previous, key) == '\r' && key == '\n') return std::nullopt;
  if (key == '\x1b' && skip_unknown_sequence()) return std::nullopt;
  if (const auto code = code_of(key)) return Key{.code = *code};
  if (key == control_l) clearok(curscr, true);
  if (key < ' ' || key > UCHAR_MAX) return std::nullopt;
  const auto character = decode(static_cast<char>(key));
  return character ? std::optional(Key{.character = *character}) : std::nullopt;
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
  define_key("\x1b[<", decimal_mouse_report);
  define_key("\x1b[M", bytes_mouse_report);
  for (const char* bracket : {"\x1b[200~", "\x1b[201~"}) define_key(bracket, paste_bracket);
}

std::optional<Key> read_key() {
  for (int code = 0; (code = wgetch(stdscr)) != ERR;) {
    if (const auto key = interpret(code)) return key;
  }
  return std::nullopt;
}

}  // namespace ludus::client::terminal
