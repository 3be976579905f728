#pragma once

#include "server/games/tiles/parimpar/dealer.hpp"

namespace ludus::games::parimpar {

enum class Tables { own, shared };

struct Options {
  tiles::CommonOptions common;
  int64_t slot = 1;
  bool has_slot = true;  // or else the level is all of the syllabus
  std::optional<Level> own_level;
  Tables tables = Tables::own;
  std::vector<Coloured> fixed;

  static const OptionTable<Options>& table();

  void keep_to(const latin::Syllabus& syllabus, const Fields& given);

  // Both throw a `bad_option` Refusal.
  Level level() const;
  tiles::Words words_in(const Library& library) const;
};

}  // namespace ludus::games::parimpar
