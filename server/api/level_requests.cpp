#include "server/api/level_requests.hpp"

#include "server/api/levels.hpp"

namespace ludus::api {

Answer list_levels(Context& /*context*/, const rooms::PlayerPtr& player, const Fields& /*request*/) {
  return to_text({{"levels", shown_levels(player->levels)}});
}

Answer save_level(Context& context, const rooms::PlayerPtr& player, const Fields& request) {
  require_unlocked(player->levels, slot_in(request));
  context.rooms.players().set_level(player, slot_in(request), checked_level(request.required_object("rules")));
  return list_levels(context, player, request);
}

Answer lock_level(Context& context, const rooms::PlayerPtr& player, const Fields& request) {
  store::SavedLevel level = saved_level(player->levels, slot_in(request));
  level.locked = request.flag("locked").value_or(true);
  context.rooms.players().set_level(player, slot_in(request), level);
  return list_levels(context, player, request);
}

Answer reset_level(Context& context, const rooms::PlayerPtr& player, const Fields& request) {
  require_unlocked(player->levels, slot_in(request));
  context.rooms.players().set_level(player, slot_in(request), std::nullopt);
  return list_levels(context, player, request);
}

}  // namespace ludus::api
