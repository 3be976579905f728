#include "server/rooms/room_state.hpp"

#include <algorithm>

namespace ludus::rooms {

namespace {

void begin_overtime_if_due(RoomState& state) {
  if (state.state_when_time_ran_out || state.playing.empty() || !state.timing.is_time_up()) return;
  state.overtime = state.playing;
  auto finished = std::make_unique<RoomState>(RoomState{state.seating, state.game->clone(), state.timing});
  finished->timing.apply(*finished->game, Timing::time_up_event(), state.timing.limit().value());
  state.state_when_time_ran_out = std::move(finished);
}

// In a big room the others hear of a finish with the standings, so that a game costs few views.
void describe_finishes(const RoomState& state, const std::vector<Seat>& finished, games::Changes& changes) {
  if (!changes.holds_standings() || state.playing.empty() || state.state_when_time_ran_out) changes.resend_view();
  for (const Seat seat : finished) changes.resend_view_for(seat);
}

}  // namespace

RoomState RoomState::copy() const {
  RoomState state{seating, game ? game->clone() : nullptr, timing, playing, journal_ids, overtime};
  if (const auto& finished = state_when_time_ran_out) {
    state.state_when_time_ran_out =
        std::make_unique<RoomState>(RoomState{seating, finished->game->clone(), finished->timing});
  }
  return state;
}

const RoomState& RoomState::seen_by(std::optional<Seat> seat) const {
  return !state_when_time_ran_out || is_in_overtime(seat) ? *this : *state_when_time_ran_out;
}

std::vector<Seat> RoomState::apply(const Change& change, games::Changes* changes) {
  if (change.seating) {
    if (change.seating->game_id != seating->game_id) *this = {};
    seating = change.seating;
    if (state_when_time_ran_out) state_when_time_ran_out->seating = seating;
  }
  for (const games::Event& event : change.events) {
    Seat seated = timing.seats();
    if (game) {
      timing.apply(*game, event, change.at, changes);
    } else {
      game = seating->options.type().start(event);
      timing = Timing(*game);
    }
    while (seated < timing.seats()) playing.push_back(seated++);
  }
  for (const games::Event& event : change.events_for_class) {
    RoomState& shown = *state_when_time_ran_out;
    shown.timing.apply(*shown.game, event, change.at);
  }
  if (change.journal_id != 0) journal_ids.push_back(change.journal_id);

  const auto has_finished = [this](Seat seat) { return game->result(seat).has_value(); };
  std::vector<Seat> finished;
  std::ranges::copy_if(playing, std::back_inserter(finished), has_finished);
  if (!finished.empty()) std::erase_if(playing, has_finished);
  begin_overtime_if_due(*this);
  if (changes && (change.seating || change.is_ruling)) changes->resend_view();
  if (changes && !finished.empty()) describe_finishes(*this, finished, *changes);
  return finished;
}

Phase RoomState::phase() const {
  if (!game) return Phase::lobby;
  return playing.empty() ? Phase::finished : Phase::playing;
}

games::Events RoomState::withdrawals(const std::vector<Seat>& seats, std::optional<Seat> giving_up) const {
  games::Events events;
  events.reserve(seats.size());
  for (const Seat seat : seats) {
    events.push_back(game->withdraw(seat, seat == giving_up ? games::Outcome::gave_up : games::Outcome::ended));
  }
  return events;
}

bool RoomState::has_person_playing() const {
  return std::ranges::any_of(playing, [this](Seat seat) { return !seating->seats[seat].computer; });
}

Json RoomState::totals(Seat seat) const {
  Json sums = seating->seats[seat].totals;
  const Json latest = phase() == Phase::finished ? game->totals(seat) : Json();
  for (const auto& total : latest.items()) {
    Json& sum = sums[total.key()];
    sum = (sum.is_null() ? 0 : sum.get<int64_t>()) + total.value().get<int64_t>();
  }
  return sums;
}

}  // namespace ludus::rooms
