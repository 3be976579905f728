#pragma once

#include <optional>
#include <string>

#include "common/random/random.hpp"
#include "common/words/grid.hpp"
#include "server/games/language.hpp"
#include "server/games/latin_options.hpp"
#include "server/games/library.hpp"
#include "server/games/option_table.hpp"

namespace ludus::games::bog {

enum class Letters { cubes, dictionary };
enum class Richness { any, rich, very_rich };

struct Options {
  Language language = Language::english;
  LatinOptions latin;
  int64_t seconds = 180;  // 0 is untimed
  size_t min_length = 3;
  PathRules rules;
  Letters letters = Letters::cubes;
  size_t size = 4;
  Richness richness = Richness::any;
  bool cancel_shared = false;
  std::optional<int64_t> seed;
  std::optional<std::string> board;
  std::optional<std::string> word_list;

  static const OptionTable<Options>& table();

  // For rolling.
  Random random() const;

  // Throws a `bad_option` Refusal.
  const Dictionary& dictionary_in(const Library& library) const;
};

}  // namespace ludus::games::bog
