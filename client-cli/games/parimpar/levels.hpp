#pragma once

// A player's levels, as both modes show and edit them.

#include <string>
#include <vector>

#include "client-cli/server/descriptions.hpp"

namespace ludus::client::parimpar {

// One of a player's slots.
struct Level {
  int level = 0;  // its number
  bool own = false;
  bool locked = false;
  Json rules;         // null if the slot is empty
  std::string about;  // its forms in words

  // "Level 2", or "Passives (your own, locked)".
  std::string title() const;

  // What is dealt, and what a group pays.
  std::string content() const;

  // All of that, with the slot's number.
  std::string sentence() const;
};
BOOST_DESCRIBE_STRUCT(Level, (), (level, own, locked, rules, about))

// From the reply to any `level.` request.
std::vector<Level> read_levels(const Json& reply);

// "pres, perf; ind; act".
std::string abbreviate_forms(const Json& rules);

// The values of a level's fields, for a new level to start from.
Json editable_rules(const Level& level, const Options& fields);

}  // namespace ludus::client::parimpar
