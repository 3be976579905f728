#include "server/school/lessons/table_director.hpp"

#include "server/school/lessons/attempt_rows.hpp"
#include "server/store/leaderboards.hpp"

namespace ludus::school {

// Whoever is stopped in overtime keeps the place that they had when the time ran out, and so its outcome.
std::optional<std::string> outcome_for_class(const rooms::RoomState& state, games::Seat seat) {
  const rooms::RoomState& seen = state.seen_by({});
  const auto open = seen.game->result(seat);
  if (!open) return std::nullopt;
  if (open->outcome != games::Outcome::finished || !seen.timing.has_run_out(seat, open->play_time)) {
    return Json(open->outcome).get<std::string>();
  }
  const auto own = state.is_in_overtime(seat) ? state.game->result(seat) : std::nullopt;
  const bool has_finished = own && own->outcome == games::Outcome::finished &&
                            !state.timing.has_run_out(seat, own->play_time, state.timing.pace(seat));
  return has_finished ? "finished" : "timed_out";
}

// In overtime, the standings would tell who else has extra time.
bool TableDirector::hides_standings(const rooms::RoomState& state) const {
  return !facts_of(*state.seating).shows_standings || state.state_when_time_ran_out;
}

void TableDirector::append_shared_fields(std::string& text, const rooms::RoomState& state) const {
  RankedDirector::append_shared_fields(text, state);
  append_lesson_fields(text, *state.seating);
}

void TableDirector::append_own_fields(std::string& text, const rooms::RoomState& state, const rooms::Player& viewer,
                                      std::optional<games::Seat> seat) const {
  RankedDirector::append_own_fields(text, state, viewer, seat);
  append_own_lesson_fields(text, state, seat, hides_standings(state));
}

void TableDirector::before_action(games::Seat seat) {
  RankedDirector::before_action(seat);
  if (!room().seating().paused) attention_.note_try(seat);
}

void TableDirector::after_action(games::Seat seat, const games::Decision& decision) {
  RankedDirector::after_action(seat, decision);
  attention_.note_accepted(seat);
  last_move_ = room().services().runtime.wall_time();
}

void TableDirector::on_commit(const rooms::Change& change) {
  write_attempts(change.events);
  std::vector<games::Seat> settled = follow_seating(change);
  settled.insert(settled.end(), change.finished.begin(), change.finished.end());
  write_results(change, settled);
}

void TableDirector::tick() {
  if (room().clock().is_time_passing()) attention_.pass_time(*room().working().game, room().clock().game_time());
  RankedDirector::tick();
  // One pupil who has finished must not end a whole class's race while the network is down. Their teacher can.
  if (facts_of(room().seating()).table != 0) stall_watch().tick(wait_for_last_pupils);
}

void TableDirector::write_attempts(const games::Events& events) const {
  for (store::AttemptRow& row : attempt_rows(room(), events)) {
    row.lesson = facts_of(room().seating()).id;
    row.activity = room().seating().round;
    room().services().store.write([row = std::move(row)](store::Database& db) { store::save_attempt(db, row); });
  }
}

// A struck seat has no result anywhere. Returns the seats whose results must be written again: those that count once
// more, or have gone to another device.
std::vector<games::Seat> TableDirector::follow_seating(const rooms::Change& change) const {
  std::vector<games::Seat> changed;
  if (!change.seating || change.replaces_game()) return changed;
  for (games::Seat seat = 0; seat < change.seating_before->seats.size(); ++seat) {
    const rooms::Occupant& before = change.seating_before->seats[seat];
    const rooms::Occupant& now = change.seating->seats[seat];
    if (now.is_struck && !before.is_struck) {
      room().services().store.write([game = change.seating->game_id, seat](store::Database& db) {
        store::delete_result(db, game, static_cast<int64_t>(seat));
      });
      competition().top_tens.follow_change();
    } else if (now.is_struck != before.is_struck || now.player != before.player) {
      changed.push_back(seat);
    }
  }
  return changed;
}

std::optional<store::ResultRow> TableDirector::result_row(games::Seat seat) const {
  const rooms::RoomState& state = room().working();
  const std::string& pupil = pupil_of(state.seating->seats[seat]);
  if (pupil.empty()) return std::nullopt;
  store::ResultRow row = RankedDirector::result_row(seat).value();
  row.device = std::exchange(row.player, pupil);
  row.class_id = class_id();
  if (const std::string& settings = state.seating->options.settings(); !settings.empty()) {
    row.board = store::board_with_settings(row.board, settings);
    row.overall_board.reset();
  }
  row.lesson = facts_of(*state.seating).id;
  row.activity = state.seating->round;
  row.outcome = outcome_for_class(state, seat).value();
  const games::Result own = state.seen_by(seat).game->result(seat).value_or(*state.seen_by({}).game->result(seat));
  if (own.score != row.score) row.full_score = own.score;
  if (own.play_time != row.play_time) row.full_play_time = own.play_time;
  return row;
}

}  // namespace ludus::school
