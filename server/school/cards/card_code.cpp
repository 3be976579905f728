#include "server/school/cards/card_code.hpp"

#include "common/random/random.hpp"
#include "common/random/token.hpp"
#include "common/text/ascii.hpp"

namespace ludus::school {

// It has no vowel, so that it spells nothing, and no 0, 1, L, S or Z to be taken for something else.
std::string new_card_code() {
  constexpr std::string_view signs = "23456789BCDFGHJKMNPQRTVWX";
  std::string code = "....-....-....";
  Random random = Random::unpredictable();
  for (char& sign : code) {
    if (sign == '.') sign = signs[random.below(signs.size())];
  }
  return code;
}

// A phone may turn a hyphen into any kind of dash.
std::string hash_of_card_code(std::string_view code) {
  std::string signs = ascii_upper(code);
  std::erase_if(signs, [](char sign) { return (sign < '0' || sign > '9') && (sign < 'A' || sign > 'Z'); });
  return hash_token(signs);
}

}  // namespace ludus::school
