#include "server/rooms/computer_players.hpp"

#include <spdlog/spdlog.h>

#include "server/rooms/room.hpp"

namespace ludus::rooms {

void ComputerPlayers::prompt() {
  if (is_thinking_ || !room_.clock().is_time_passing()) return;
  const RoomState& state = room_.working();
  const Seating& seating = *state.seating;
  const auto awaited = std::ranges::find_if(
      state.playing, [&](Seat seat) { return seating.seats[seat].computer && state.game->awaits(seat); });
  if (awaited == state.playing.end()) return due_.reset();

  // The pause lets people follow the game. Once they have all finished, it would only keep them waiting.
  const GameTime now = room_.clock().game_time();
  if (!due_) due_ = now + computer_thinking_time;
  if (now < *due_ && state.has_person_playing()) return;

  is_thinking_ = true;
  room_.services().runtime.in_background(
      [game = state.game->clone(), seat = *awaited, strength = *seating.seats[*awaited].computer,
       library = room_.library()] {
        Random random = Random::unpredictable();
        return game->computer_action(seat, strength, library, random);
      },
      [this, room = room_.shared_from_this(), seat = *awaited, game = seating.game_id](std::future<Json> action) {
        is_thinking_ = false;
        due_.reset();
        if (room->seating().game_id == game) play(seat, std::move(action));
      },
      room_.pool());
}

void ComputerPlayers::play(Seat seat, std::future<Json> action) {
  const RoomState& state = room_.working();
  if (!room_.clock().is_time_passing() || !state.is_playing(seat)) return;
  games::Events events;
  try {
    events = state.game->decide(seat, action.get(), room_.clock().game_time(), room_.library()).events;
  } catch (const Refusal&) {
    return;  // the game or its words changed while the computer thought, so it is prompted again
  } catch (const std::exception& error) {
    spdlog::error("A computer player in room {} failed, and leaves the game: {}", room_.code(), error.what());
    events = state.withdrawals({seat});
  }
  room_.apply(std::move(events));
}

}  // namespace ludus::rooms
