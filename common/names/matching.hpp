#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ludus {

// Equal for names that differ only in case, accents, punctuation or spacing.
std::string name_key(std::string_view name);

// The places of the names that fit best what a pupil typed. From best to worst: the same but for case; the same key;
// the same words in another order; the name without its middle names; the first name, alone or with the start of a
// later one. A first name is never completed or corrected, for "Ann" and "Anna" are two children.
std::vector<size_t> names_that_fit(std::string_view typed, std::span<const std::string> names);

// The teacher chooses from these: the places of the names, or first names, that are a typing error or two from what
// was typed, nearest first.
std::vector<size_t> names_nearly_like(std::string_view typed, std::span<const std::string> names);

}  // namespace ludus
