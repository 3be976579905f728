#pragma once

#include <array>
#include <optional>

#include "server/games/tiles/face.hpp"

namespace ludus::games::parimpar {

inline constexpr size_t group_size = 3;
inline constexpr size_t table_size = 12;

BOOST_DEFINE_ENUM_CLASS(Colour, red, green, blue)
inline constexpr auto colour_names = std::to_array<std::string_view>({"red", "green", "blue"});

BOOST_DEFINE_ENUM_CLASS(Property, colour, person, number, mood, tense, voice)

// A tile, as far as groups go.
struct Card {
  Colour colour = Colour::red;
  tiles::Readings readings;
};

// One reading for each of three tiles.
struct Choice {
  std::array<latin::Slot, group_size> readings;
  std::vector<Property> fails;

  bool has_different_tenses() const { return readings[0].tense != readings[1].tense; }
};

// Three tiles are a group when, in each property, they are all alike or all different.
bool is_group(const std::array<Card, group_size>& cards);

// The readings that pay best, or else those with the fewest failing properties. Each card must have one.
Choice best_choice(const std::array<Card, group_size>& cards);

}  // namespace ludus::games::parimpar
