#pragma once

#include <set>

#include "server/games/verba/question.hpp"

// How a typed reading, such as "dat. or abl. pl." or "3s perfect", is understood.
namespace ludus::games::verba {

inline constexpr const char* deponent_tag = "dep";

// Each term has one tag, or several if it is an abbreviation such as "imp". Words that are no terms are passed over.
using Terms = std::set<Texts>;
Terms terms_in(std::string_view typed);

// "case" for "gen".
std::string_view feature_of(const std::string& tag);

}  // namespace ludus::games::verba
