#pragma once

#include <string>
#include <variant>

// What a teacher can tell a game. One that has no use for an order ignores it.
namespace ludus::games {

// Moves a game that is led on from that step, if it still stands there.
struct StepOn {
  size_t from = 0;
};

// Makes a typed text right for the questions of that kind about that skill.
struct Ruling {
  std::string kind;
  std::string skill;
  std::string text;
};

using Order = std::variant<StepOn, Ruling>;

}  // namespace ludus::games
