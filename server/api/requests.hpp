#pragma once

#include <functional>
#include <span>
#include <string>
#include <variant>

#include "protocol/fields.hpp"
#include "server/api/context.hpp"

namespace ludus::api {

inline constexpr size_t max_key_bytes = 128;

// The fields of an `ok` reply as a JSON object; or slow work for the pool that gives them; or a change that may be made
// in a later task. That is given a function which runs its last step at once, and replies with the fields that it
// gives.
using SlowAnswer = std::function<std::string()>;
using Finish = std::function<void(const std::function<std::string()>& last_step)>;
using LateAnswer = std::function<void(Finish)>;
using Answer = std::variant<std::string, SlowAnswer, LateAnswer>;

// A request from a player who has said hello. Its handler throws a Refusal.
struct RequestType {
  std::string_view name;
  Answer (*handle)(Context& context, const rooms::PlayerPtr& player, const Fields& request);
};

std::span<const RequestType> request_types();

}  // namespace ludus::api
