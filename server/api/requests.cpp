#include "server/api/requests.hpp"

#include <array>

#include "server/api/level_requests.hpp"
#include "server/api/outsiders.hpp"
#include "server/api/pupil_requests.hpp"
#include "server/school/lessons/lesson_views.hpp"

namespace ludus::api {
namespace {

using hosting::Host;
using hosting::require_room;
using rooms::PlayerPtr;

constexpr const char* no_fields = "{}";

Answer answer_ping(Context&, const PlayerPtr&, const Fields&) { return no_fields; }

Answer list_rooms(Context& context, const PlayerPtr& player, const Fields&) {
  Json lessons = school::listed_lessons(context.school);
  std::erase_if(lessons.get_ref<Json::array_t&>(),
                [&](const Json& one) { return is_hidden_lesson(context, *player, one.value("code", "")); });
  return to_text({{"rooms", context.hosted.list(std::move(lessons))}});
}

Answer create_room(Context& context, const PlayerPtr& player, const Fields& request) {
  hosting::NewRoom room{.game = std::string(request.required_text("game")),
                        .is_private = request.flag("private").value_or(false),
                        .watch = request.flag("watch").value_or(false)};
  if (const Json* options = request.object("options")) room.options = *options;
  return LateAnswer{context.hosted.create(player, std::move(room)), true};
}

Answer join_room(Context& context, const PlayerPtr& player, const Fields& request) {
  const std::string_view code = request.required_text("room");
  const bool watch = request.flag("watch").value_or(false);
  hosting::Wish wish = watch ? hosting::Wish::watch : hosting::Wish::play;
  if (request.flag("wait").value_or(false)) wish = hosting::Wish::wait;
  const school::LessonPtr lesson = context.school.lessons().find(code);
  if (!lesson || is_hidden_lesson(context, *player, code)) {
    return to_text({{"room", context.hosted.join(player, code, wish).code()}});
  }
  context.school.door().join(*lesson, player, wish == hosting::Wish::watch);
  return to_text({{"room", lesson->code}});
}

Answer leave_room(Context& context, const PlayerPtr& player, const Fields&) {
  context.school.knocks().drop(*player);
  if (player->room) player->room->leave(*player);
  return no_fields;
}

Answer set_options(Context&, const PlayerPtr& player, const Fields& request) {
  require_room(player->room);
  return LateAnswer{Host::set_options(player, request.required_object("options"))};
}

Answer add_computer(Context&, const PlayerPtr& player, const Fields& request) {
  const Json name = request.text("strength").value_or("medium");
  const auto strength = name.get<games::Strength>();
  if (Json(strength) != name) request.refuse("strength", "must be easy, medium or hard");
  return to_text({{"seat", Host(*player).add_computer(strength)}});
}

Answer remove_seat(Context&, const PlayerPtr& player, const Fields& request) {
  const auto seat = static_cast<games::Seat>(request.required_integer("seat", 0, INT32_MAX));
  Host(*player).remove(seat);
  return no_fields;
}

template <auto Command, auto... Arguments>
Answer host_command(Context&, const PlayerPtr& player, const Fields&) {
  (Host(*player).*Command)(Arguments...);
  return no_fields;
}

template <rooms::Phase From>
Answer deal(Context&, const PlayerPtr& player, const Fields&) {
  return LateAnswer{Host::deal(player, From)};
}

Answer act(Context&, const PlayerPtr& player, const Fields& request) {
  const Json& action = request.required_object("action");
  const auto key = request.text_or_number("key");
  if (key && (key->empty() || key->size() > max_key_bytes)) {
    request.refuse("key", "must have 1 to {most} bytes", {{"most", max_key_bytes}});
  }
  if (!player->room) throw Refusal("not_playing", "You are not in a game. Create or join a room first.");
  return player->room->act(*player, action, key);
}

Answer review(Context&, const PlayerPtr& player, const Fields&) {
  return [make = require_room(player->shown_room).hindsight().reviewer(*player)] {
    return R"({"review":)" + make() + "}";
  };
}

Answer transcript(Context&, const PlayerPtr& player, const Fields&) {
  return to_text({{"text", require_room(player->shown_room).hindsight().transcript(*player)}});
}

constexpr auto all_request_types = std::to_array<RequestType>({
    {"game.act", act},
    {"game.review", review},
    {"game.transcript", transcript},
    {"level.list", list_levels},
    {"level.save", save_level},
    {"level.lock", lock_level},
    {"level.reset", reset_level},
    {"assignment.start", start_assignment},
    {"class.enter", enter_class},
    {"class.leave", leave_class},
    {"class.page", show_pupils_page},
    {"practice.start", start_practice},
    {"ping", answer_ping},
    {"room.list", list_rooms},
    {"room.create", create_room},
    {"room.join", join_room},
    {"room.leave", leave_room},
    {"room.options", set_options},
    {"room.add_computer", add_computer},
    {"room.remove", remove_seat},
    {"room.start", deal<rooms::Phase::lobby>},
    {"room.again", deal<rooms::Phase::finished>},
    {"room.reopen", host_command<&Host::reopen>},
    {"room.pause", host_command<&Host::set_paused, true>},
    {"room.resume", host_command<&Host::set_paused, false>},
    {"room.end", host_command<&Host::end_game>},
});

}  // namespace

std::span<const RequestType> request_types() { return all_request_types; }

}  // namespace ludus::api
