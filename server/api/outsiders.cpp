#include "server/api/outsiders.hpp"

#include <algorithm>
#include <array>

namespace ludus::api {
namespace {

// None of these tells of anybody or of the school's network, and none stores anything without a right card. Besides
// them, a stranger may say hello.
constexpr auto requests_for_strangers = std::to_array<std::string_view>({"class.enter", "class.leave", "ping"});
constexpr auto routes_for_strangers = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"GET", "/"},
    {"GET", "/{code}"},
    {"GET", "/assets/{name}"},
    {"GET", "/teach"},
    {"GET", "/projector"},
    {"GET", "/healthz"},
    {"GET", "/api/v1/games"},
    {"GET", "/api/v1/games/{game}/rules"},
    {"GET", "/api/v1/invitation"},  // a published server has a --public-url, and gives no other address
    {"GET", "/api/v1/keepsake"},
    {"PUT", "/api/v1/keepsake"},
    {"GET", "/api/v1/openapi.json"},
    {"GET", "/api/v1/schemas/{name}"},
});

bool lacks_key_for(const Route& route, const Caller& caller) {
  return caller.is_outsider && caller.teacher.empty() && !is_open_to_strangers(route);
}

}  // namespace

Refusal card_needed() {
  return {
      "no_card",
      "You are outside the school, so you need your card. Sign in with the code on it, or ask your teacher for one."};
}

bool is_open_to_strangers(std::string_view request_type) {
  return std::ranges::count(requests_for_strangers, request_type) > 0;
}

bool is_open_to_strangers(const Route& route) {
  return std::ranges::count(routes_for_strangers, std::pair(route.method, std::string_view(route.path))) > 0;
}

// A card only reads, so that nobody's body is taken in before their token has been looked up.
bool rests_on_card(const Route& route, const Caller& caller) {
  const bool is_for_players = route.access == Access::anybody || route.access == Access::teacher_or_pupil_of_class;
  return is_for_players && route.method == "GET" && !caller.token.empty() && lacks_key_for(route, caller);
}

void check_outsider(const Route& route, const Caller& caller, bool has_card) {
  if (!lacks_key_for(route, caller)) return;
  if (rests_on_card(route, caller)) {
    if (has_card) return;
  } else if (caller.has_authorization) {
    // Somebody whose key is wrong is told so, as in the school.
    if (route.access == Access::projector) return;
    check_key(route.access, caller);
  }
  throw card_needed();
}

bool is_hidden_lesson(Context& context, const rooms::Player& player, std::string_view code) {
  const school::LessonPtr lesson = player.is_outsider ? context.school.lessons().find(code) : nullptr;
  if (!lesson) return false;
  const school::CardPtr card = context.school.cards().of_player(player.id);
  return !card || card->class_id != lesson->class_id;
}

}  // namespace ludus::api
