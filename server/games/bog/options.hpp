#pragma once

#include <optional>
#include <string>

#include "common/words/grid.hpp"
#include "server/games/library.hpp"
#include "server/games/option_table.hpp"

namespace ludus::games::bog {

enum class Letters { cubes, dictionary };
enum class Richness { any, rich, very_rich };

struct Options {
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

  // Throws a `bad_option` Refusal.
  const Dictionary& dictionary_in(const Library& library) const;
};

}  // namespace ludus::games::bog
