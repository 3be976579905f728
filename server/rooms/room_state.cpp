#include "server/rooms/room_state.hpp"

#include <algorithm>
#include <numeric>

namespace ludus::rooms {

RoomState RoomState::copy() const { return {roster, game ? game->clone() : nullptr, playing, journal_ids}; }

std::vector<Seat> RoomState::apply(const Change& change, games::Changes* changes) {
  if (change.roster) {
    if (change.roster->game_id != roster->game_id) *this = {};
    roster = change.roster;
  }
  for (const games::Event& event : change.events) {
    if (game) {
      game->apply(event, change.at);
      if (changes) game->describe(event, *changes);
    } else {
      game = roster->type->start(event);
      playing.resize(roster->seats.size());
      std::iota(playing.begin(), playing.end(), Seat{0});
    }
  }
  if (change.journal_id != 0) journal_ids.push_back(change.journal_id);

  const auto has_finished = [this](Seat seat) { return game->result(seat).has_value(); };
  std::vector<Seat> finished;
  std::ranges::copy_if(playing, std::back_inserter(finished), has_finished);
  if (!finished.empty()) std::erase_if(playing, has_finished);
  if (changes && (change.roster || !finished.empty())) changes->resend_view();
  return finished;
}

Phase RoomState::phase() const {
  if (!game) return Phase::lobby;
  return playing.empty() ? Phase::finished : Phase::playing;
}

bool RoomState::is_playing(Seat seat) const { return std::ranges::binary_search(playing, seat); }

bool RoomState::has_person_playing() const {
  return std::ranges::any_of(playing, [this](Seat seat) { return !roster->seats[seat].computer; });
}

Json RoomState::totals(Seat seat) const {
  Json sums = roster->seats[seat].totals;
  const Json latest = phase() == Phase::finished ? game->totals(seat) : Json();
  for (const auto& total : latest.items()) {
    Json& sum = sums[total.key()];
    sum = (sum.is_null() ? 0 : sum.get<int64_t>()) + total.value().get<int64_t>();
  }
  return sums;
}

std::optional<std::string> RoomState::why_unranked(std::optional<Seat> seat) const {
  if (auto reason = roster->type->why_unranked(roster->options); reason || !seat) return reason;
  const Occupant& occupant = roster->seats[*seat];
  if (occupant.computer) return "Computer players are not ranked.";
  const auto result = game ? game->result(*seat) : std::nullopt;
  if (result && result->outcome == games::Outcome::gave_up) return "You gave up.";
  if (result && result->outcome == games::Outcome::ended) return "The game was ended before you finished.";
  if (auto reason = game ? game->why_unranked(*seat) : std::nullopt) return reason;
  const std::string& board = roster->type->board(roster->options).id;
  if (!(game ? occupant.suspended : occupant.player->suspended_boards.contains(board))) return std::nullopt;
  return result ? "You gave up an earlier game, so this one did not count. Your next one will."
                : "You gave up an earlier game. Finish this one to be ranked again.";
}

}  // namespace ludus::rooms
