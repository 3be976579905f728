#pragma once

#include "server/api/requests.hpp"

namespace ludus::api {

// A player's own Parimpar levels.
Answer list_levels(Context& context, const rooms::PlayerPtr& player, const Fields& request);
Answer save_level(Context& context, const rooms::PlayerPtr& player, const Fields& request);
Answer lock_level(Context& context, const rooms::PlayerPtr& player, const Fields& request);
Answer reset_level(Context& context, const rooms::PlayerPtr& player, const Fields& request);

}  // namespace ludus::api
