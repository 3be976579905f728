#include "server/api/requests.hpp"

#include <array>

#include "server/api/level_requests.hpp"
#include "server/school/lesson_views.hpp"

namespace ludus::api {
namespace {

using rooms::PlayerPtr;
using rooms::Room;

constexpr const char* no_fields = "{}";

Room& require_room(Room* room) {
  if (!room) throw Refusal("no_such_room", "You are not in a room. Create or join one first.");
  return *room;
}

Answer answer_ping(Context&, const PlayerPtr&, const Fields&) { return no_fields; }

Answer list_rooms(Context& context, const PlayerPtr&, const Fields&) {
  return to_text({{"rooms", context.rooms.list(school::listed_lessons(context.school))}});
}

// The step runs once the list that the options name, if any, has been loaded.
LateAnswer with_library_for(Context& context, const PlayerPtr& player, const Json& options,
                            std::function<std::string(const games::Library&)> step) {
  return [&context, player, options, step = std::move(step)](Finish finish) {
    context.words.load_for_room(options, [player, step, finish = std::move(finish)](const auto& loaded) {
      finish([&] {
        if (!player->link) throw Refusal("hello_first", "The connection has closed.");
        return step(loaded());
      });
    });
  };
}

Answer create_room(Context& context, const PlayerPtr& player, const Fields& request) {
  rooms::NewRoom room{.game = std::string(request.required_text("game")),
                      .is_private = request.flag("private").value_or(false),
                      .watch = request.flag("watch").value_or(false)};
  if (const Json* options = request.object("options")) room.options = *options;
  return with_library_for(context, player, room.options, [&context, player, room](const games::Library& library) {
    return to_text({{"room", context.rooms.create(player, room, library).code()}});
  });
}

Answer join_room(Context& context, const PlayerPtr& player, const Fields& request) {
  const std::string_view code = request.required_text("room");
  const bool watch = request.flag("watch").value_or(false);
  rooms::Wish wish = watch ? rooms::Wish::watch : rooms::Wish::play;
  if (request.flag("wait").value_or(false)) wish = rooms::Wish::wait;
  const school::LessonPtr lesson = context.school.find_lesson(code);
  if (!lesson) return to_text({{"room", context.rooms.join(player, code, wish).code()}});
  context.school.join(*lesson, player, wish == rooms::Wish::watch);
  return to_text({{"room", lesson->code}});
}

Answer leave_room(Context& context, const PlayerPtr& player, const Fields&) {
  context.school.stop_knocking(*player);
  if (player->room) player->room->leave(*player);
  return no_fields;
}

Answer set_options(Context& context, const PlayerPtr& player, const Fields& request) {
  require_room(player->room);
  const Json& options = request.required_object("options");
  return with_library_for(context, player, options, [player, options](const games::Library& library) {
    require_room(player->room).set_options(*player, options, library);
    return no_fields;
  });
}

Answer add_computer(Context&, const PlayerPtr& player, const Fields& request) {
  const Json name = request.text("strength").value_or("medium");
  const auto strength = name.get<games::Strength>();
  if (Json(strength) != name) request.refuse("strength", "must be easy, medium or hard");
  return to_text({{"seat", require_room(player->room).add_computer(*player, strength)}});
}

Answer remove_seat(Context&, const PlayerPtr& player, const Fields& request) {
  require_room(player->room).remove(*player, static_cast<games::Seat>(request.required_integer("seat", 0, INT32_MAX)));
  return no_fields;
}

template <auto Command, auto... Arguments>
Answer host_command(Context&, const PlayerPtr& player, const Fields&) {
  (require_room(player->room).*Command)(*player, Arguments...);
  return no_fields;
}

template <auto Command>
Answer deal_command(Context&, const PlayerPtr& player, const Fields&) {
  return [player](Finish finish) {
    (require_room(player->room).*Command)(player, [finish = std::move(finish)](const Task& last_step) {
      finish([&last_step] {
        last_step();
        return no_fields;
      });
    });
  };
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
  return [make = require_room(player->shown_room).reviewer(*player)] { return R"({"review":)" + make() + "}"; };
}

Answer transcript(Context&, const PlayerPtr& player, const Fields&) {
  return to_text({{"text", require_room(player->shown_room).transcript(*player)}});
}

constexpr auto all_request_types = std::to_array<RequestType>({
    {"game.act", act},
    {"game.review", review},
    {"game.transcript", transcript},
    {"level.list", list_levels},
    {"level.save", save_level},
    {"level.lock", lock_level},
    {"level.reset", reset_level},
    {"ping", answer_ping},
    {"room.list", list_rooms},
    {"room.create", create_room},
    {"room.join", join_room},
    {"room.leave", leave_room},
    {"room.options", set_options},
    {"room.add_computer", add_computer},
    {"room.remove", remove_seat},
    {"room.start", deal_command<&Room::start>},
    {"room.again", deal_command<&Room::rematch>},
    {"room.reopen", host_command<&Room::reopen>},
    {"room.pause", host_command<&Room::set_paused, true>},
    {"room.resume", host_command<&Room::set_paused, false>},
    {"room.end", host_command<&Room::end>},
});

}  // namespace

std::span<const RequestType> request_types() { return all_request_types; }

}  // namespace ludus::api
