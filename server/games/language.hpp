#pragma once

#include <boost/describe/enum.hpp>

#include "server/games/option_table.hpp"

namespace ludus::games {

// The language of a word game.
BOOST_DEFINE_FIXED_ENUM_CLASS(Language, uint8_t, english, latin)

template <class Chosen>
Option<Chosen> language_option(Language Chosen::* member) {
  return option::choice(member, {{"english", "English"}, {"latin", "Latin"}},
                        {.name = "language",
                         .label = "Language",
                         .about = "Each has its own top tens.",
                         .phrase = "Latin",
                         .omits_default = true});
}

// The row, for games in that language alone.
template <class Chosen>
Option<Chosen> only_in(Language language, Option<Chosen> row) {
  row.description.only_with = {.option = "language", .value = language == Language::latin ? "latin" : "english"};
  return row;
}

}  // namespace ludus::games
