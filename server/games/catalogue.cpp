#include "server/games/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/games/bog/bog.hpp"
#include "server/games/target_word/target_word.hpp"
#include "server/games/tiles/dracones/dracones.hpp"
#include "server/games/tiles/parimpar/parimpar.hpp"

namespace ludus::games {

std::span<const GameType* const> catalogue() {
  static const std::vector<const GameType*> types = {
      &target_word::game_type(),
      &bog::game_type(),
      &dracones::game_type(),
      &parimpar::game_type(),
  };
  return types;
}

const GameType& game_named(std::string_view id) {
  std::vector<std::string_view> ids;
  for (const GameType* type : catalogue()) {
    if (type->info().id == id) return *type;
    ids.emplace_back(type->info().id);
  }
  throw Refusal("bad_option",
                fmt::format("There is no game \"{}\". Choose from {}.", excerpt(id), fmt::join(ids, ", ")));
}

}  // namespace ludus::games
