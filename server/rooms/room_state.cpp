#include "server/rooms/room_state.hpp"

#include <algorithm>

namespace ludus::rooms {

namespace {

void note_bell(RoomState& state) {
  if (state.at_bell || state.playing.empty() || !state.timing.has_rung()) return;
  state.overtime = state.playing;
  state.at_bell = std::make_unique<RoomState>(RoomState{state.roster, state.game->clone(), state.timing});
  state.at_bell->timing.apply(*state.at_bell->game, Timing::time_up_event(), state.timing.limit().value());
}

// In a big room, the others hear of them with the standings. Or a game would cost the square of its players in views.
void describe_finishes(const RoomState& state, const std::vector<Seat>& finished, games::Changes& changes) {
  if (!changes.holds_standings() || state.playing.empty() || state.at_bell) changes.resend_view();
  for (const Seat seat : finished) changes.resend_view_for(seat);
}

}  // namespace

RoomState RoomState::copy() const {
  RoomState state{roster, game ? game->clone() : nullptr, timing, playing, journal_ids, overtime};
  if (at_bell) state.at_bell = std::make_unique<RoomState>(RoomState{roster, at_bell->game->clone(), at_bell->timing});
  return state;
}

const RoomState& RoomState::seen_by(std::optional<Seat> seat) const {
  return !at_bell || (seat && std::ranges::binary_search(overtime, *seat)) ? *this : *at_bell;
}

std::vector<Seat> RoomState::apply(const Change& change, games::Changes* changes) {
  if (change.roster) {
    if (change.roster->game_id != roster->game_id) *this = {};
    roster = change.roster;
    if (at_bell) at_bell->roster = roster;
  }
  for (const games::Event& event : change.events) {
    Seat seated = timing.seats();
    if (game) {
      timing.apply(*game, event, change.at, changes);
    } else {
      game = roster->options.type().start(event);
      timing = Timing(*game);
    }
    while (seated < timing.seats()) playing.push_back(seated++);
  }
  if (change.journal_id != 0) journal_ids.push_back(change.journal_id);

  const auto has_finished = [this](Seat seat) { return game->result(seat).has_value(); };
  std::vector<Seat> finished;
  std::ranges::copy_if(playing, std::back_inserter(finished), has_finished);
  if (!finished.empty()) std::erase_if(playing, has_finished);
  note_bell(*this);
  if (changes && change.roster) changes->resend_view();
  if (changes && !finished.empty()) describe_finishes(*this, finished, *changes);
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

// Whoever is stopped in overtime keeps the place that the bell gave them, and so its outcome.
std::optional<std::string> RoomState::outcome_in_lesson(Seat seat) const {
  const auto open = seen_by({}).game->result(seat);
  if (!open) return std::nullopt;
  if (open->outcome != games::Outcome::finished || !seen_by({}).timing.has_run_out(seat, open->play_time)) {
    return Json(open->outcome).get<std::string>();
  }
  const auto own = std::ranges::binary_search(overtime, seat) ? game->result(seat) : std::nullopt;
  const bool has_finished =
      own && own->outcome == games::Outcome::finished && !timing.has_run_out(seat, own->play_time, timing.pace(seat));
  return has_finished ? "finished" : "timed_out";
}

std::optional<std::string> RoomState::why_unranked(std::optional<Seat> seat) const {
  if (at_bell) return at_bell->why_unranked(seat);
  if (auto reason = roster->options.why_unranked(); reason || !seat) return reason;
  const Occupant& occupant = roster->seats[*seat];
  if (occupant.computer) return "Computer players are not ranked.";
  const auto result = game ? game->result(*seat) : std::nullopt;
  if (result && result->outcome == games::Outcome::gave_up) return "You gave up.";
  if (result && result->outcome == games::Outcome::ended) return "The game was ended before you finished.";
  if (result && game->progress(*seat).done == 0) return "You scored nothing.";
  if (auto reason = why_unranked_for_advantage(*roster, *seat)) return reason;
  if (occupant.has_seen_deal) return "You started this game a second time.";
  if (game && timing.had_time_added(*seat)) return "Time was added.";
  if (auto reason = game ? game->why_unranked(*seat) : std::nullopt) return reason;
  const std::string& board = roster->options.board().id;
  if (!(game ? occupant.suspended : occupant.player->suspended_boards.contains(board))) return std::nullopt;
  return result ? "You gave up an earlier game, so this one did not count. Your next one will."
                : "You gave up an earlier game. Finish this one to be ranked again.";
}

}  // namespace ludus::rooms
