#pragma once

#include <functional>
#include <span>
#include <string>
#include <variant>

#include "protocol/fields.hpp"
#include "server/api/context.hpp"

namespace ludus::api {

inline constexpr size_t max_key_bytes = 128;

// A handler gives the fields of an `ok` reply as a JSON object, or a way to get them: work for a pool, a query
// that follows the request's own commit, or a request that may end in a later task.
using PoolAnswer = std::function<std::string()>;
using DatabaseAnswer = std::function<std::string(store::Database&)>;
struct LateAnswer {
  SlowRequest request;
  bool names_room = false;  // the reply has the code of the player's room, and otherwise nothing
};
using Answer = std::variant<std::string, PoolAnswer, DatabaseAnswer, LateAnswer>;

// A request from a player who has said hello. Its handler throws a Refusal.
struct RequestType {
  std::string_view name;
  Answer (*handle)(Context& context, const rooms::PlayerPtr& player, const Fields& request);
};

std::span<const RequestType> request_types();

}  // namespace ludus::api
