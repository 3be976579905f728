#include "common/names/seat_name.hpp"

#include "common/text/name.hpp"
#include "common/text/unicode.hpp"

namespace ludus {

std::string fitted_to_a_seat(std::string_view name) {
  std::u32string letters = to_code_points(name);
  constexpr size_t half = max_name_characters / 2;
  if (letters.size() > max_name_characters) letters.replace(half, letters.size() - 2 * half + 1, U"…");
  return to_utf8(letters);
}

}  // namespace ludus
