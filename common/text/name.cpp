#include "common/text/name.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/unicode.hpp"

namespace ludus {

CheckedName check_name(std::string_view typed, size_t max_characters) {
  if (!is_valid_utf8(typed)) return {.problem = "A name must be valid UTF-8 text."};
  if (std::ranges::any_of(to_code_points(typed), is_control)) {
    return {.problem = "A name cannot hold control characters, or characters that change the direction of writing."};
  }
  std::u32string name;
  for (const char32_t character : to_code_points(normalise(trim(typed)))) {
    const bool is_space = is_blank(character) && fold(to_utf8({&character, 1})) == " ";
    if (!is_space) {
      name += character;
    } else if (!name.ends_with(U' ')) {
      name += U' ';
    }
  }
  if (display_width(to_utf8(name)) == 0) return {.problem = "Type a name with at least one visible character."};
  if (name.size() > max_characters) {
    return {.problem = fmt::format("A name can have at most {} characters.", max_characters)};
  }
  return {.name = to_utf8(name)};
}

}  // namespace ludus
