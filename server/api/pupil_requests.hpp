#pragma once

#include "server/api/requests.hpp"

// What a pupil asks with their card.
namespace ludus::api {

Answer enter_class(Context& context, const rooms::PlayerPtr& player, const Fields& request);
Answer leave_class(Context& context, const rooms::PlayerPtr& player, const Fields& request);
Answer show_pupils_page(Context& context, const rooms::PlayerPtr& player, const Fields& request);
Answer start_assignment(Context& context, const rooms::PlayerPtr& player, const Fields& request);
Answer start_practice(Context& context, const rooms::PlayerPtr& player, const Fields& request);

}  // namespace ludus::api
