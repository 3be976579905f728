#pragma once

// A player's levels, as both modes show and edit them.

#include <string>
#include <vector>

#include "client-cli/games/options.hpp"

namespace ludus::client::parimpar {

inline constexpr int level_slots = 8;

// One of a player's slots.
struct Level {
  int number = 0;
  bool own = false;
  bool locked = false;
  Json rules;  // null if the slot is empty

  // "Level 2", or "Passives (your own, locked)".
  std::string title() const;

  // What is dealt, and what a group pays.
  std::string content() const;

  // All of that, with the slot's number.
  std::string sentence() const;
};

// From the reply to any `level.` request.
std::vector<Level> read_levels(const Json& reply);

// "present, perfect; indicative; active", or briefly "pres, perf; ind; act".
std::string describe_forms(const Json& rules, bool briefly = false);

// The parts of a level that a player sets, and their values for a level to start from.
std::vector<Option> level_options();
Json editable_rules(const Level& level);

}  // namespace ludus::client::parimpar
