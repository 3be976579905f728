#include "server/rooms/audience.hpp"

#include "server/rooms/room.hpp"

namespace ludus::rooms {
namespace {

// All numbered pushes are made in one buffer. A link copies what it is given.
std::string& begin_push(Player& player, std::string_view type, std::string_view code) {
  thread_local std::string message;
  message.assign(R"({"type":")").append(type).append(R"(","room":")").append(code).append(R"(","seq":)");
  append_value(message, ++player.last_seq);
  return message;
}

void push_patch(Player& player, std::string_view code, const games::Changes& changes, std::optional<Seat> seat) {
  if (!changes.has_operations_for(seat)) return;
  std::string& message = begin_push(player, "patch", code).append(R"(,"ops":[)");
  changes.append_operations_for(seat, message);
  player.link->push(message += "]}");
}

}  // namespace

void push_left(Player& player, std::string_view code, LeaveReason reason, std::string_view message) {
  player.link->push(to_text({{"type", "left"}, {"room", code}, {"reason", reason}, {"message", message}}));
}

games::Changes Audience::begin_changes() {
  games::Changes changes;
  if (room_.stored().seating->is_big()) changes.hold_standings_in(held_);
  return changes;
}

void Audience::send(const games::Changes& changes, const Player* except) {
  const RoomState& state = room_.stored();
  std::optional<Views> views;
  if (changes.needs_any_view()) views.emplace(room_, state.seen_by({}));
  state.seating->for_each_member([&](const Occupant& member, std::optional<Seat> seat) {
    Player& player = *member.player;
    if (!player.link || &player == except) return;
    if (!changes.needs_view_for(seat)) {
      if (&state.seen_by(seat) == &state) push_patch(player, room_.code(), changes, seat);
    } else if (state.is_in_overtime(seat)) {
      send_view(player);
    } else {
      push_view(player, *views, seat);
    }
  });

  if (changes.needs_view()) held_.clear();
  if (held_.empty()) is_sending_planned_ = false;
  if (held_.empty() || std::exchange(is_sending_planned_, true)) return;
  // A tick would send them too, but in one burst with those of hundreds of rooms, and moves would wait behind it.
  Runtime& runtime = room_.services().runtime;
  runtime.on_main_after(std::max(standings_sent_ + standings_interval - runtime.now(), Millis()),
                        [weak = room_.weak_from_this()] {
                          if (const auto room = weak.lock()) room->audience().send_standings_if_due();
                        });
}

void Audience::describe_results(games::Changes& changes) {
  const RoomState& state = room_.stored();
  if (changes.needs_view()) return;
  if (room_.director().hides_standings(state)) return changes.resend_view();
  if (!state.are_results_private()) held_["/results"] = shown_results(room_, state, 0, state.seating->seats.size());
}

void Audience::push_view(Player& player, Views& views, std::optional<Seat> seat) const {
  std::string& message = begin_push(player, "view", room_.code()).append(R"(,"view":)");
  views.append_view(message, player, seat);
  player.link->push(message += '}');
}

void Audience::send_view(Player& player) const {
  const auto seat = room_.stored().seating->seat_of(player);
  Views views(room_, room_.stored().seen_by(seat));
  push_view(player, views, seat);
}

void Audience::send_views() {
  games::Changes changes;
  changes.resend_view();
  send(changes);
}

void Audience::send_clock() {
  games::Changes changes;
  room_.clock().describe(changes);
  send(changes);
}

void Audience::say_farewell(const Change& change) const {
  if (change.leave_reason == LeaveReason::onward) return;
  change.seating_before->for_each_member([&](const Occupant& member, auto) {
    if (!member.is_connected() || change.seating->find(*member.player)) return;
    push_left(*member.player, room_.code(), change.leave_reason,
              room_.director().customs().farewell(change.leave_reason));
  });
}

void Audience::send_standings_if_due() {
  const Instant now = room_.services().runtime.now();
  if (held_.empty() || now - standings_sent_ < standings_interval) return;
  standings_sent_ = now;
  games::Changes changes;
  for (const auto& [path, value] : std::exchange(held_, {})) changes.replace(path, JsonText{value});
  send(changes);
}

}  // namespace ludus::rooms
