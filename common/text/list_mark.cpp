#include "common/text/list_mark.hpp"

#include "common/text/unicode.hpp"

namespace ludus {

std::string without_list_mark(std::string_view text, bool dash_is_bullet) {
  const std::u32string all = to_code_points(text);
  const auto is_at = [&all](size_t place, std::u32string_view signs) {
    return place < all.size() && signs.find(all[place]) != std::u32string::npos;
  };
  size_t mark = 0;
  const size_t number = is_at(0, U"(#") ? 1 : 0;
  const size_t after_number = all.find_first_not_of(U"0123456789", number);
  const size_t most_digits = is_at(after_number, U".)") ? 6 : 3;
  // Word's bullets are in a private range.
  if (is_at(0, U"•◦▪‣·●○■□☐–—➢➤►✓✔\uF0B7\uF0A7") || (is_at(0, U"-*") && (dash_is_bullet || is_at(1, U" \u00A0")))) {
    mark = 1;
  } else if (after_number > number && after_number <= number + most_digits && is_at(after_number, U".): \u00A0")) {
    mark = all.find_first_not_of(U".):-– \u00A0", after_number);
    if (is_at(mark, U"0123456789")) mark = 0;
  }
  return mark == 0 || mark >= all.size() ? std::string(text) : trim(to_utf8(all.substr(mark)));
}

}  // namespace ludus
