#include "client-cli/session/quick_start.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace ludus::client {
namespace {

void insist_on(const Reply& reply) {
  if (!reply.ok()) throw std::runtime_error(reply.message);
}

// A game can run out between the view and the request, and the next step is then decided afresh.
void insist_unless_over(const Reply& reply) {
  if (reply.error != "not_playing") insist_on(reply);
}

}  // namespace

void carry_out_quick_start(Session& session) {
  const QuickStart& wanted = *session.quick_start;
  const Party& party = session.party;
  const Room* room = party.room();
  const bool needs_new_round = !wanted.options.empty() || session.has_word_list_for(wanted.game);
  if (room != nullptr && room->lesson) {
    session.quick_start_news = "You are in a lesson, so you are back there. Leave it to start a game of your own.";
    session.quick_start.reset();
  } else if (room != nullptr && room->homework && room->still_playing()) {
    session.quick_start_news = "You have homework under way, so you are back there. Leave it to start another game.";
    session.quick_start.reset();
  } else if (room == nullptr || room->phase != Phase::playing || !party.has_player_in_game()) {
    session.play_at_once(wanted.game, wanted.options, "", [&session](const Reply& reply) {
      insist_on(reply);
      session.quick_start.reset();
    });
  } else if (room->game != wanted.game || !room->is_lone() || !room->hosting ||
             (needs_new_round && !wanted.can_finish_early)) {
    session.quick_start_news = fmt::format(
        "You are still playing in room {}, so you are back there. Finish or leave that game to start another.",
        room->code);
    session.quick_start.reset();
  } else if (needs_new_round) {
    session.quick_start_news = "Your earlier round is finished now, with the score that it had. This is a new one.";
    party.finish_round(insist_unless_over);
  } else if (room->paused) {
    party.request("room.resume", {}, insist_unless_over);
  } else {
    session.quick_start_news = "You had a round under way, and it goes on.";
    session.quick_start.reset();
  }
}

}  // namespace ludus::client
