#include "server/api/level_requests.hpp"

#include <fmt/format.h>

#include "server/games/tiles/parimpar/dealer.hpp"

namespace ludus::api {
namespace {

namespace parimpar = games::parimpar;

std::string levels_of(const rooms::Player& player) {
  const auto built_in = parimpar::built_in_levels();
  Json levels = Json::array();
  for (int64_t slot = 1; slot <= parimpar::level_slots; ++slot) {
    const auto saved = player.levels.find(slot);
    const bool is_own = saved != player.levels.end();
    Json rules = slot <= std::ssize(built_in) ? built_in[static_cast<size_t>(slot - 1)].to_json() : Json();
    if (is_own) rules = Json::parse(saved->second.rules);
    levels.push_back(
        {{"level", slot}, {"own", is_own}, {"locked", is_own && saved->second.locked}, {"rules", std::move(rules)}});
  }
  return to_text({{"levels", std::move(levels)}});
}

int64_t slot_in(const Fields& request) { return request.required_integer("level", 1, parimpar::level_slots); }

int64_t unlocked_slot_in(const Fields& request, const rooms::Player& player) {
  const int64_t slot = slot_in(request);
  if (player.levels.contains(slot) && player.levels.at(slot).locked) {
    throw Refusal("locked", fmt::format("Level {} is locked. Unlock it first, or use another slot.", slot));
  }
  return slot;
}

}  // namespace

Answer list_levels(Context& /*context*/, const rooms::PlayerPtr& player, const Fields& /*request*/) {
  return levels_of(*player);
}

Answer save_level(Context& context, const rooms::PlayerPtr& player, const Fields& request) {
  const int64_t slot = unlocked_slot_in(request, *player);
  const parimpar::Level level = parimpar::Level::read(request.required_object("rules"));
  std::ignore = parimpar::Dealer(level, games::tiles::Words(nullptr, true));
  context.rooms.players().set_level(player, slot, store::SavedLevel{.rules = to_text(level.to_json())});
  return levels_of(*player);
}

Answer lock_level(Context& context, const rooms::PlayerPtr& player, const Fields& request) {
  const int64_t slot = slot_in(request);
  if (!player->levels.contains(slot)) {
    throw Refusal("no_such_level",
                  fmt::format("Only a level that you have saved can be locked, and level {} is none.", slot));
  }
  context.rooms.players().set_level(
      player, slot, store::SavedLevel{player->levels.at(slot).rules, request.flag("locked").value_or(true)});
  return levels_of(*player);
}

Answer reset_level(Context& context, const rooms::PlayerPtr& player, const Fields& request) {
  context.rooms.players().set_level(player, unlocked_slot_in(request, *player), std::nullopt);
  return levels_of(*player);
}

}  // namespace ludus::api
