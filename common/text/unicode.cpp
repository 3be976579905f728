#include "common/text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace ludus {
namespace {

const utf8proc_uint8_t* as_utf8proc_bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// Reads one character from the front of the text. A bad byte gives -1.
utf8proc_int32_t take_character(std::string_view& text) {
  utf8proc_int32_t character = -1;
  const auto size = utf8proc_iterate(as_utf8proc_bytes(text), std::ssize(text), &character);
  text.remove_prefix(size > 0 ? static_cast<size_t>(size) : 1);
  return size > 0 ? character : -1;
}

std::string map_text(std::string_view text, int options) {
  const std::string valid = to_utf8(to_code_points(text));
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(as_utf8proc_bytes(valid), std::ssize(valid), &mapped,
                                 static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (size < 0) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(mapped), static_cast<size_t>(size)};
}

const utf8proc_property_t& properties_of(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

}  // namespace

bool is_valid_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text) < 0) return false;
  }
  return true;
}

std::u32string to_code_points(std::string_view text) {
  std::u32string code_points;
  while (!text.empty()) {
    const utf8proc_int32_t character = take_character(text);
    code_points += character < 0 ? replacement_character : static_cast<char32_t>(character);
  }
  return code_points;
}

std::string to_utf8(std::u32string_view code_points) {
  std::string text;
  for (const char32_t code_point : code_points) {
    auto character = static_cast<utf8proc_int32_t>(code_point);
    if (!utf8proc_codepoint_valid(character)) character = replacement_character;
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(character, bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<size_t>(size));
  }
  return text;
}

std::string normalise(std::string_view text) { return map_text(text, UTF8PROC_COMPOSE); }

std::string decompose(std::string_view text) { return map_text(text, UTF8PROC_DECOMPOSE); }

std::string fold(std::string_view text) {
  return map_text(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

bool is_letter(char32_t character) {
  const auto category = properties_of(character).category;
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

bool is_accent(char32_t character) { return character >= U'\u0300' && character <= U'\u036F'; }

bool is_capital(char32_t character) { return properties_of(character).category == UTF8PROC_CATEGORY_LU; }

bool has_capital(std::string_view text) { return std::ranges::any_of(to_code_points(text), is_capital); }

bool is_control(char32_t character) {
  const auto category = properties_of(character).category;
  const bool changes_direction = character == 0x061C || character == 0x200E || character == 0x200F ||
                                 (character >= 0x202A && character <= 0x202E) ||
                                 (character >= 0x2066 && character <= 0x206F);
  return changes_direction || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

bool is_blank(char32_t character) {
  constexpr char32_t empty_braille_cell = 0x2800;
  const utf8proc_property_t& properties = properties_of(character);
  return (character >= '\t' && character <= '\r') || properties.category == UTF8PROC_CATEGORY_ZS ||
         properties.ignorable || character == empty_braille_cell;
}

std::string with_plain_spaces(std::string_view text) {
  std::u32string all = to_code_points(text);
  std::ranges::replace_if(
      all, [](char32_t character) { return character == U'\u00A0' || character == U'\u202F'; }, U' ');
  return to_utf8(all);
}

std::string trim(std::string_view text) {
  const std::u32string all = to_code_points(text);
  std::u32string_view kept = all;
  while (!kept.empty() && is_blank(kept.front())) kept.remove_prefix(1);
  while (!kept.empty() && is_blank(kept.back())) kept.remove_suffix(1);
  return to_utf8(kept);
}

std::string printable(std::string_view text) {
  std::u32string code_points = to_code_points(text);
  std::ranges::replace_if(code_points, is_control, replacement_character);
  return to_utf8(code_points);
}

std::string excerpt(std::string_view text) {
  constexpr size_t longest = 40;
  std::u32string code_points = to_code_points(text.substr(0, 4 * (longest + 1)));
  if (code_points.size() > longest) code_points.replace(longest, std::u32string::npos, U"...");
  return printable(to_utf8(code_points));
}

size_t display_width(std::string_view text) {
  size_t columns = 0;
  for (const char32_t character : to_code_points(text)) columns += properties_of(character).charwidth;
  return columns;
}

}  // namespace ludus
