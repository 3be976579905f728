#include "server/games/catalogue.hpp"

#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/games/game_list.hpp"

namespace ludus::games {

std::span<const GameType* const> catalogue() {
  static const std::vector<const GameType*> types = listed_games();
  return types;
}

const GameType& game_named(std::string_view id, const char* code) {
  std::vector<std::string_view> ids;
  for (const GameType* type : catalogue()) {
    if (type->description().id == id) return *type;
    ids.emplace_back(type->description().id);
  }
  throw Refusal(code, "There is no game \"{game}\". Choose from {games}.", {{"game", excerpt(id)}, {"games", ids}});
}

}  // namespace ludus::games
