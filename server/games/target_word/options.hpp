#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/games/game.hpp"
#include "server/games/language.hpp"
#include "server/games/latin_options.hpp"

namespace ludus::games::target_word {

inline constexpr size_t max_hunters = 3;
inline constexpr int64_t usual_turn_seconds = 60;

struct Options {
  size_t length = shortest_target;
  bool is_length_named = false;  // or else a Latin game may pick another
  Language language = Language::english;
  std::optional<int64_t> turn_seconds;
  bool strict = true;
  bool reuse_words = true;
  std::optional<int64_t> seed;
  std::optional<std::vector<std::string>> targets;
  std::optional<std::string> target_list;
  LatinOptions words;  // its chapters are those of the target list in English

  static const OptionTable<Options>& table();

  bool is_latin() const { return language == Language::latin; }

  // These throw a `bad_option` Refusal. The first also puts the options in the form in which they are kept.
  void check(const Library& library);
  std::vector<std::string_view> english_targets(const Library& library) const;

  int64_t turn_seconds_for(size_t seats) const { return turn_seconds.value_or(seats > 1 ? usual_turn_seconds : 0); }
};

}  // namespace ludus::games::target_word
