// A session from outside a published school. Only while its player is signed in is it their link. Until then no room
// knows of it, and it neither replaces another connection of theirs nor changes anything that is stored.

#include "server/api/session.hpp"

namespace ludus::api {

bool Session::is_signed_in() const { return context_.school.cards().of_player(player_->id) != nullptr; }

bool Session::is_stranger() const { return client_.is_outsider && !(is_linked() && is_signed_in()); }

void Session::link_once_stored() {
  context_.rooms.players().keep(player_);
  context_.store.when_settled([self = shared_from_this()](bool stored) {
    if (stored && self->player_ && !self->is_linked() && self->is_signed_in()) self->link();
  });
}

// The word that the sign-in has ended must still get through. The rest waits for a task of its own, since a push may
// not call into the rooms.
void Session::push_to_stranger(std::string_view message) {
  const Json type = Json::parse(message).at("type");
  if (type == "signed_out" || type == "left") socket_->send(message);
  context_.runtime.on_main([self = shared_from_this()] { self->unlink_once_stored(); });
}

void Session::unlink_once_stored() {
  context_.store.when_settled([self = shared_from_this()](bool stored) {
    if (!self->is_linked()) return;
    if (!stored) return self->context_.runtime.on_main([self] { self->unlink_once_stored(); });
    rooms::Player& player = *self->player_;
    if (self->is_signed_in()) {
      // The end of the sign-in was undone, and a push may have been held back meanwhile.
      if (player.shown_room) player.shown_room->audience().send_view(player);
      return;
    }
    if (player.shown_room) {
      rooms::push_left(player, player.shown_room->code(), rooms::LeaveReason::left,
                       "Outside the school, you can play only while you are signed in with your card.");
    }
    rooms::Players::disconnect(player);
  });
}

}  // namespace ludus::api
