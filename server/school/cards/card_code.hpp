#pragma once

#include <string>
#include <string_view>

namespace ludus::school {

// Twelve unpredictable signs in three groups, such as K7M2-PQ9X-RT4B. That is 55 bits.
std::string new_card_code();

// It takes a code as somebody typed it.
std::string hash_of_card_code(std::string_view code);

}  // namespace ludus::school
