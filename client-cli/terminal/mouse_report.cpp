#include "client-cli/terminal/mouse_report.hpp"

#include <vector>

#include "common/text/ascii.hpp"

namespace ludus::client::terminal {
namespace {

std::optional<Key> key_of_button(int button, Point at) {
  constexpr unsigned modifier_bits = 4U | 8U | 16U;
  switch (static_cast<unsigned>(button) & ~modifier_bits) {
    case 0:
      return Key{.code = Key::click, .at = at};
    case 2:
      return Key{.code = Key::right_click, .at = at};
    case 64:
      return Key{.code = Key::up};
    case 65:
      return Key{.code = Key::down};
    default:
      return std::nullopt;
  }
}

}  // namespace

bool MouseReport::add(char byte) {
  constexpr size_t longest = 20;
  bytes_ += byte;
  if (form_ == Form::bytes) return bytes_.size() == 3;
  return bytes_.size() == longest || (byte != ';' && (byte < '0' || byte > '9'));
}

std::optional<Key> MouseReport::key() const {
  std::vector<int> numbers;
  if (form_ == Form::bytes) {
    for (const unsigned char byte : bytes_) numbers.push_back(byte - ' ');
  } else if (bytes_.ends_with('M')) {
    for (const std::string_view digits : split(std::string_view(bytes_).substr(0, bytes_.size() - 1), ';')) {
      numbers.push_back(static_cast<int16_t>(parse_integer(digits).value_or(-1)));
    }
  }
  if (numbers.size() != 3) return std::nullopt;
  return key_of_button(numbers[0], {.x = numbers[1] - 1, .y = numbers[2] - 1});
}

}  // namespace ludus::client::terminal
