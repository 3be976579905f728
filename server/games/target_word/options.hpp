#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/games/game.hpp"

namespace ludus::games::target_word {

inline constexpr size_t max_hunters = 3;
inline constexpr int64_t usual_turn_seconds = 60;

struct Options {
  size_t length = shortest_target;
  std::optional<int64_t> turn_seconds;
  bool strict = true;
  bool reuse_words = true;
  std::optional<int64_t> seed;
  std::optional<std::vector<std::string>> targets;
  std::optional<std::string> target_list;
  std::vector<std::string> chapters;

  static const OptionTable<Options>& table();

  // These throw a `bad_option` Refusal.
  void check_targets(const Library& library) const;
  ChosenChapters chapters_in(const Library& library) const;
  std::vector<std::string_view> targets_to_draw(const Library& library) const;

  int64_t turn_seconds_for(size_t seats) const { return turn_seconds.value_or(seats > 1 ? usual_turn_seconds : 0); }
};

}  // namespace ludus::games::target_word
