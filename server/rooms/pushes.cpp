#include "server/rooms/pushes.hpp"

namespace ludus::rooms {
namespace {

// The start of a numbered push, in a buffer that all of them share. A link copies what it is given.
std::string& begin_push(Player& player, std::string_view type, std::string_view code) {
  thread_local std::string message;
  message.assign(R"({"type":")").append(type).append(R"(","room":")").append(code).append(R"(","seq":)");
  append_value(message, ++player.last_seq);
  return message;
}

}  // namespace

void push_view(Player& player, std::string_view code, const Views& views, std::optional<Seat> seat, JsonText clock) {
  std::string& message = begin_push(player, "view", code).append(R"(,"view":)");
  views.append_view(message, player, seat, clock);
  player.link->push(message += '}');
}

void push_patch(Player& player, std::string_view code, const games::Changes& changes, std::optional<Seat> seat) {
  if (!changes.has_operations_for(seat)) return;
  std::string& message = begin_push(player, "patch", code).append(R"(,"ops":[)");
  changes.append_operations_for(seat, message);
  player.link->push(message += "]}");
}

void push_parting(Player& player, std::string_view code, Parting parting, bool is_lesson) {
  const char* message = is_lesson ? "You have left the lesson." : "You have left the room.";
  if (parting == Parting::removed) {
    message = is_lesson ? "Your teacher has taken you out of the lesson." : "The host has removed you from the room.";
  }
  if (parting == Parting::closed) message = is_lesson ? "The lesson is over." : "The room has been closed.";
  if (parting == Parting::not_admitted) message = "Your teacher has not let you in.";
  if (parting == Parting::moved) message = "Your teacher has moved you to another device.";
  player.link->push(to_text({{"type", "left"}, {"room", code}, {"reason", parting}, {"message", message}}));
}

}  // namespace ludus::rooms
