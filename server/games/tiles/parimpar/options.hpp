#pragma once

#include "server/games/tiles/parimpar/dealer.hpp"

namespace ludus::games::parimpar {

enum class Tables { own, shared };

struct Options {
  tiles::CommonOptions common;
  int64_t slot = 1;
  std::optional<Level> own_level;
  Tables tables = Tables::own;
  std::vector<Coloured> fixed;

  static const OptionTable<Options>& table();

  const Level& level() const { return own_level ? *own_level : built_in_levels()[static_cast<size_t>(slot - 1)]; }

  // Throws a `bad_option` Refusal.
  tiles::Words words_in(const Library& library) const;
};

}  // namespace ludus::games::parimpar
