#pragma once

#include <optional>
#include <string>
#include <string_view>

// Some courses quote a verb as "portat: carries", and their pupils answer like that too.
namespace ludus::games::verba {

// "carries out" for "to carry out" or "I carry out".
std::string in_third_person(std::string_view sense);

// "carry out" for "carries out" or "he carries out". Nothing for a sense that is not in the third person.
std::optional<std::string> from_third_person(std::string_view sense);

}  // namespace ludus::games::verba
