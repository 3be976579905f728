#include "server/hosting/ranked_director.hpp"

namespace ludus::hosting {
namespace {

bool is_result_stored(const RoomState& state, Seat seat) {
  return !state.seating->seats[seat].is_struck && !state.seen_by({}).is_playing(seat);
}

}  // namespace

void RankedDirector::append_shared_fields(std::string& text, const RoomState& state) const {
  append_fields(text, "board", state.seating->options.board().id);
}

void RankedDirector::append_own_fields(std::string& text, const RoomState& state, const Player& /*viewer*/,
                                       std::optional<Seat> seat) const {
  const auto reason = why_unranked(state, seat);
  append_fields(text, "ranked", !reason, "unranked_reason", reason);
}

void RankedDirector::append_result_fields(std::string& text, const RoomState& state, Seat seat) const {
  const games::Board& board = state.seating->options.board();
  const store::Places places = places_.contains(seat) && !hides_standings(state) ? places_.at(seat) : store::Places();
  append_fields(text, "ranked", !why_unranked(state, seat), "board", board.id, "board_rank", places.board);
  if (!board.overall.empty()) append_fields(text, "overall_board", board.overall, "overall_rank", places.overall);
}

void RankedDirector::after_restart() {
  places_ = store::load_board_ranks(room().services().store.database(), room().seating().game_id);
  if (!places_.empty()) competition_.top_tens.watch(*this);
  competition_.deals_in_play.follow(room().stored());
  fair_play_.after_restart();
}

void RankedDirector::after_action(Seat seat, const games::Decision& decision) {
  if (!decision.could_use_reply.empty()) fair_play_.note_help(seat, decision.could_use_reply);
}

void RankedDirector::on_stored(const rooms::Change& change) {
  if (change.replaces_game()) {
    places_.clear();
    fair_play_.forget_game();
  }
  if (change.replaces_game() || !change.finished.empty()) competition_.deals_in_play.follow(room().stored());
}

void RankedDirector::follow_clock() {
  fair_play_.follow_clock();
  stall_watch_.follow_presence();
}

void RankedDirector::write_results(const rooms::Change& change, const std::vector<Seat>& seats) {
  if (seats.empty() && !change.ends_game) return;
  const RoomState& state = room().working();
  // Where all end together, the scores and places of those who were early are final only now. Those who play on in
  // overtime enter the tables now, with the others.
  const bool were_secret = change.ends_game && state.seating->options.game().ends_together;
  const bool settles_all = were_secret || (change.ends_game && state.state_when_time_ran_out);
  std::vector<store::ResultRow> rows;
  for (Seat seat = 0; seat < state.seating->seats.size(); ++seat) {
    if (!is_result_stored(state, seat)) continue;
    if (!settles_all && std::ranges::count(seats, seat) == 0) continue;
    if (auto row = result_row(seat)) rows.emplace_back(std::move(*row)).was_secret = were_secret;
  }
  // This callback runs just before the room shows the change.
  room().services().store.when_settled(
      [this, places = competition_.top_tens.enter(*this, std::move(rows))](bool stored) {
        if (stored) places_ = *places;
      });
  for (const Seat seat : change.finished) update_suspension(seat);
}

void RankedDirector::follow_ruling(const games::Ruling& ruling) {
  const std::map<Seat, store::ResultRow> before = result_rows();
  room().follow_ruling(ruling);
  std::vector<store::ResultRow> changed;
  for (const auto& [seat, old] : before) {
    store::ResultRow row = result_row(seat).value();
    if (row.score == old.score && row.full_score == old.full_score) continue;
    // Whoever had scored nothing enters the tables now.
    row.was_secret = row.ranked && !old.ranked;
    changed.push_back(std::move(row));
  }
  if (changed.empty()) return;
  room().services().store.when_settled([this, kept = room().shared_from_this(), game = room().seating().game_id,
                                        places = competition_.top_tens.enter(*this, std::move(changed))](bool stored) {
    if (stored) show_places(game, *places);
  });
}

std::map<Seat, store::ResultRow> RankedDirector::result_rows() const {
  std::map<Seat, store::ResultRow> rows;
  for (Seat seat = 0; seat < room().seating().seats.size(); ++seat) {
    if (!is_result_stored(room().working(), seat)) continue;
    if (auto row = result_row(seat)) rows.emplace(seat, std::move(*row));
  }
  return rows;
}

std::optional<store::ResultRow> RankedDirector::result_row(Seat seat) const {
  const RoomState& seen = room().working().seen_by({});
  const Seating& seating = *seen.seating;
  const games::Board& board = seating.options.board();
  const Occupant& occupant = seating.seats[seat];
  const games::Result result = seen.game->result(seat).value();
  return store::ResultRow{
      .game = seating.game_id,
      .seat = static_cast<int64_t>(seat),
      .player = occupant.player ? std::optional(occupant.player->id) : std::nullopt,
      .name = occupant.name,
      .board = board.id,
      .overall_board = board.overall.empty() ? std::nullopt : std::optional(board.overall),
      .score = result.open_score(),
      .sort_key = board.sort_key(result.open_score()),
      .play_time = result.play_time,
      .outcome = Json(result.outcome),
      // A top ten would give away the points that the others may not see yet.
      .ranked = !seen.are_results_private() && !why_unranked(seen, seat),
      .at = room().services().runtime.wall_time(),
      .is_timed_from_deal = occupant.notes.as<Contender>().advantage && !is_scored_by_time(seating)};
}

void RankedDirector::update_suspension(Seat seat) const {
  const games::Game& game = *room().working().game;
  const games::Options& options = room().seating().options;
  const PlayerPtr& player = room().seating().seats[seat].player;
  if (!player || options.game().cost_of_giving_up.empty()) return;
  const games::Outcome outcome = game.result(seat).value().outcome;
  if (outcome == games::Outcome::gave_up && !options.why_unranked() && !game.why_unranked(seat)) {
    room().services().players.set_suspended(player, options.board().id, true);
  } else if (outcome == games::Outcome::finished && options.is_dealt_by_server()) {
    room().services().players.set_suspended(player, options.board().id, false);
  }
}

bool RankedDirector::may_show_places_of(int64_t game) const {
  return !room().journal().is_settled() || (room().stored().seating->game_id == game && !places_.empty());
}

void RankedDirector::show_places(int64_t game, const store::BoardRanks& places) {
  const Seating& seating = *room().stored().seating;
  if (seating.game_id != game || !seating.is_open || places == places_) return;
  places_ = places;
  room().audience().send_views();
}

}  // namespace ludus::hosting
