#include "common/text/decode.hpp"

#include <algorithm>
#include <array>

#include "common/text/unicode.hpp"

namespace ludus {
namespace {

using namespace std::string_view_literals;

enum class ByteOrder { little, big };

std::u32string read_units(std::string_view bytes, size_t width, ByteOrder order) {
  std::u32string units;
  for (; bytes.size() >= width; bytes.remove_prefix(width)) {
    char32_t unit = 0;
    for (size_t i = 0; i < width; ++i) {
      unit = unit << 8 | static_cast<unsigned char>(bytes[order == ByteOrder::big ? i : width - 1 - i]);
    }
    units += unit;
  }
  if (!bytes.empty()) units += replacement_character;
  return units;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
  std::u32string characters;
  for (const char32_t unit : read_units(bytes, 2, order)) {
    const bool ends_pair = (unit & 0xFC00) == 0xDC00 && !characters.empty() && characters.back() >> 10 == 0xD800 >> 10;
    if (ends_pair) {
      characters.back() = 0x10000 + ((characters.back() & 0x3FF) << 10 | (unit & 0x3FF));
    } else {
      characters += unit;
    }
  }
  return to_utf8(characters);
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::u32string characters = read_units(bytes, 1, ByteOrder::big);
  for (char32_t& character : characters) {
    if (character >= 0x80 && character < 0xA0) character = from_0x80[character - 0x80];
  }
  return to_utf8(characters);
}

std::string from_any_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return to_utf8(read_units(bytes.substr(4), 4, ByteOrder::little));
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return to_utf8(read_units(bytes.substr(4), 4, ByteOrder::big));
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), ByteOrder::little);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), ByteOrder::big);
  if (bytes.starts_with("\xEF\xBB\xBF")) return to_utf8(to_code_points(bytes.substr(3)));

  // Latin letters in UTF-16 without a mark leave a zero in every other byte.
  std::array<size_t, 2> zeros{};
  for (size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  if (zeros[1] > bytes.size() / 4) return from_utf16(bytes, ByteOrder::little);
  if (zeros[0] > bytes.size() / 4) return from_utf16(bytes, ByteOrder::big);

  return is_valid_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

}  // namespace

std::string decode_text_file(std::string_view bytes) {
  constexpr char dos_end_of_file = '\x1A';
  std::string text;
  bool after_return = false;
  for (const char c : from_any_encoding(bytes)) {
    if (c != '\n' || !after_return) text += c == '\r' ? '\n' : c;
    after_return = c == '\r';
  }
  if (text.ends_with(dos_end_of_file)) text.pop_back();
  return text;
}

bool is_binary_file(std::string_view bytes, std::string_view text) {
  const bool is_document = bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0") ||
                           bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf");
  return is_document || static_cast<size_t>(std::ranges::count(text, '\0')) > text.size() / 20 + 1;
}

}  // namespace ludus
