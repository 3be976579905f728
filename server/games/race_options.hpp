#pragma once

#include "server/games/option_table.hpp"

// The rows that the races on Latin forms share.
namespace ludus::games {

template <class Chosen>
Option<Chosen> macrons_option(bool Chosen::* member) {
  return option::flag(member, {.name = "macrons",
                               .label = "Show macrons",
                               .about = "Without them a spelling has more readings, and the game is unranked.",
                               .is_rare = true,
                               .unranked = "The macrons are hidden.",
                               .phrase = "no macrons",
                               .form = {{"from_mistakes", true}}});
}

template <class Chosen>
Option<Chosen> time_limit_option(int64_t Chosen::* member) {
  return option::integer(member, 0, 3600,
                         {.name = "seconds",
                          .label = "Seconds",
                          .about = "A time limit of up to 3600. Unranked.",
                          .when_empty = "No limit",
                          .is_rare = true,
                          .unranked = "The game has a time limit.",
                          .form = {{"lesson_rare", false}}})
      .said([member](const Chosen& chosen) { return chosen.*member == 0 ? "" : duration_text(chosen.*member); });
}

}  // namespace ludus::games
