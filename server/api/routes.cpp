#include "server/api/routes.hpp"

#include <fmt/format.h>

#include <array>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"
#include "server/rooms/room_code.hpp"

namespace ludus::api {
namespace {

void get_health(Context& context, Call& call) {
  if (!context.store.is_healthy()) throw Refusal("storage_failed", "The server cannot save to its database.");
  call.responder.send(json_response({{"status", "ok"}, {"service", "ludus"}, {"version", LUDUS_VERSION}}));
}

void send_document(const Call& call, std::string_view name) {
  const auto document = find_embedded(embedded::api_documents(), name);
  if (!document) throw Refusal("not_found", fmt::format("There is no schema \"{}\".", excerpt(name)));
  call.responder.send({.body = std::string(*document)});
}

void get_openapi(Context&, Call& call) { send_document(call, "openapi.json"); }

void get_schema(Context&, Call& call) { send_document(call, call.parameter); }

constexpr auto all_routes = std::to_array<Route>({
    {"GET", "/", get_welcome},
    {"GET", "/{code}", get_page, rooms::is_shaped_like_code},
    {"GET", "/assets/{name}", get_asset},
    {"GET", "/healthz", get_health},
    {"GET", "/api/v1/openapi.json", get_openapi},
    {"GET", "/api/v1/schemas/{name}", get_schema},
    {"GET", "/api/v1/invitation", get_invitation},
    {"GET", "/api/v1/leaderboards", get_boards},
    {"GET", "/api/v1/leaderboards/{id}", get_leaderboard},
    {"GET", "/api/v1/admin/targets/{length}", get_target_counts},
    {"POST", "/api/v1/admin/targets/{length}", add_targets},
    {"DELETE", "/api/v1/admin/targets/{length}", erase_targets},
    {"GET", "/api/v1/admin/targets/{length}/words", get_target_words},
    {"DELETE", "/api/v1/admin/targets/{length}/marks", clear_target_marks},
    {"POST", "/api/v1/admin/targets/{length}/restore", restore_targets},
    {"GET", "/api/v1/admin/dictionary", get_dictionary},
    {"PUT", "/api/v1/admin/dictionary", replace_dictionary},
    {"DELETE", "/api/v1/admin/dictionary", restore_dictionary},
    {"GET", "/api/v1/admin/dictionary/words", get_dictionary_words},
    {"POST", "/api/v1/admin/word-lists", add_word_list},
    {"GET", "/api/v1/admin/proposals", get_proposals},
    {"POST", "/api/v1/admin/proposals/{word}/approve", approve_proposal},
    {"POST", "/api/v1/admin/proposals/{word}/reject", reject_proposal},
    {"DELETE", "/api/v1/admin/proposals/{word}", remove_proposal},
    {"GET", "/api/v1/vocabularies", get_vocabularies},
    {"GET", "/api/v1/admin/vocabularies/{name}", get_vocabulary},
    {"PUT", "/api/v1/admin/vocabularies/{name}", put_vocabulary},
    {"DELETE", "/api/v1/admin/vocabularies/{name}", remove_vocabulary},
    {"GET", "/api/v1/admin/vocabularies/{name}/text", get_vocabulary_text},
});

}  // namespace

std::optional<std::string> Route::match(std::string_view requested) const {
  if (requested.size() > 1 && requested.ends_with('/')) requested.remove_suffix(1);
  std::string parameter;
  const bool matches = std::ranges::equal(split(path, '/'), split(requested, '/'), [&](auto wanted, auto given) {
    if (!wanted.starts_with('{')) return wanted == given;
    parameter = given;
    return !takes || takes(given);
  });
  return matches ? std::optional(parameter) : std::nullopt;
}

std::span<const Route> routes() { return all_routes; }

const Route* find_route(std::string_view method, std::string_view path) {
  for (const Route& route : all_routes) {
    if (route.method == method && route.match(path)) return &route;
  }
  return nullptr;
}

}  // namespace ludus::api
