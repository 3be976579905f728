#include "server/rooms/hindsight.hpp"

#include "server/rooms/room.hpp"

namespace ludus::rooms {

const RoomState& Hindsight::finished_state(std::optional<Seat> seat) const {
  const RoomState& state = room_.stored().seen_by(seat);
  if (state.phase() != Phase::finished) throw Refusal("not_finished", "That is ready once the game is over.");
  return state;
}

std::string Hindsight::transcript(const Player& viewer) const {
  const auto seat = room_.stored().seating->seat_of(viewer);
  const RoomState& state = finished_state(seat);
  const bool hides_standings = room_.director().hides_standings(state);
  std::vector<std::string> names;
  for (const Occupant& occupant : state.seating->seats) {
    const bool is_shown = names.size() == seat || !(occupant.is_struck || hides_standings);
    names.push_back(is_shown ? occupant.name : "");
  }
  return state.game->transcript(names, {.seat = seat, .sees_mistakes = room_.director().customs().shares_mistakes});
}

std::function<std::string()> Hindsight::reviewer(const Player& viewer) {
  const games::Game& finished = *finished_state(room_.stored().seating->seat_of(viewer)).game;
  std::shared_future<std::string>& review = reviews_[&finished];
  if (!review.valid()) {
    review = std::async(std::launch::deferred,
                        [game = finished.clone(), words = room_.library()] { return game->review(words); });
  }
  return [review] { return review.get(); };
}

}  // namespace ludus::rooms
