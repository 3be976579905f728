#include <fmt/format.h>

#include "server/rooms/pushes.hpp"
#include "server/rooms/room.hpp"

namespace ludus::rooms {
namespace {

bool is_big(const Roster& roster) { return roster.seats.size() + roster.spectators.size() > largest_small_room; }

}  // namespace

// Rows are stored in the order of their ids. Those of small rooms go at the end, where a commit writes one page for
// all. A big room keeps its rows together, or the commit that ends its game would write thousands of pages to delete
// them.
int64_t Room::take_journal_id() {
  constexpr int64_t ids_in_a_block = 1024;
  if (last_journal_id_ == last_reserved_journal_id_) {
    last_journal_id_ = services_.last_ids.journal;
    services_.last_ids.journal += is_big(*working_.roster) ? ids_in_a_block : 1;
    last_reserved_journal_id_ = services_.last_ids.journal;
  }
  return ++last_journal_id_;
}

void Room::commit(Change new_change) {
  store::Store& store = services_.store;
  Change& change = pending_.emplace_back(std::move(new_change));
  change.roster_before = working_.roster;
  const int64_t game_before = working_.roster->game_id;
  const int64_t game = change.roster ? change.roster->game_id : game_before;
  if (game != game_before) game_bytes_ = 0;
  if (!change.events.empty()) {
    change.at = game == game_before ? game_time() : GameTime();
    change.journal_id = take_journal_id();
    store::JournalRow row{change.journal_id, game, change.at, games::journal_text(change.events), change.retry};
    game_bytes_ += row.bytes();
    store.write([row = std::move(row)](store::Database& db) { store::append_journal(db, row); });
  }

  const bool was_playing = working_.seen_by({}).phase() == Phase::playing;
  const std::vector<Seat> finished = working_.apply(change);
  const bool has_just_ended = was_playing && working_.seen_by({}).phase() == Phase::finished;
  if (working_.roster->lesson) write_attempts(change);
  std::vector<Seat> settled = working_.roster->lesson ? follow_seating(change) : std::vector<Seat>();
  settled.insert(settled.end(), finished.begin(), finished.end());
  if (!settled.empty() || has_just_ended) write_results(change, settled, has_just_ended);
  for (const Seat seat : finished) update_suspension(seat);
  if (!finished.empty() && working_.phase() == Phase::finished) write_record();
  if (change.roster) {
    move_players(*change.roster_before, *change.roster, &Player::room);
    if (game_before != 0 && (game != game_before || change.roster->is_deserted())) {
      store.write([game_before](store::Database& db) { store::delete_game(db, game_before); });
    }
    if (change.roster->is_deserted()) {
      store.write([code = key_](store::Database& db) { store::delete_room(db, code); });
    } else {
      store.write(
          [code = key_, text = change.roster->to_text()](store::Database& db) { store::save_roster(db, code, text); });
    }
  }
  // A room is not gone while it has a pending change.
  store.when_settled([this](bool stored) {
    stored ? publish_oldest() : undo_newest();
    plan_next_tick();
  });
}

void Room::write_results(Change& change, const std::vector<Seat>& settled, bool has_just_ended) {
  const Roster& roster = *working_.roster;
  // Where all end together, the scores and places of those who were early are final only now. Those who play on in
  // overtime enter the tables now, with the others.
  const bool settles_all = has_just_ended && (roster.options.game().ends_together || working_.at_bell);
  std::vector<store::ResultRow> rows;
  for (Seat seat = 0; seat < roster.seats.size(); ++seat) {
    const bool is_erased = roster.lesson && roster.seats[seat].pupil.empty();
    if (is_erased || roster.seats[seat].is_struck || working_.seen_by({}).is_playing(seat)) continue;
    if (!settles_all && std::ranges::count(settled, seat) == 0) continue;
    rows.emplace_back(result_row(seat)).was_secret = has_just_ended && roster.options.game().ends_together;
  }
  change.board_ranks = services_.top_tens.enter(*this, std::move(rows));
}

store::ResultRow Room::result_row(Seat seat) const {
  const Roster& roster = *working_.roster;
  const games::Board& board = roster.options.board();
  const Occupant& occupant = roster.seats[seat];
  const games::Result result = working_.seen_by({}).game->result(seat).value();
  // A table would give away the points that the others may not see yet.
  const bool is_secret = working_.seen_by({}).are_results_private();
  store::ResultRow row{.game = roster.game_id,
                       .seat = static_cast<int64_t>(seat),
                       .player = occupant.player ? std::optional(occupant.player->id) : std::nullopt,
                       .name = occupant.name,
                       .board = board.id,
                       .overall_board = board.overall.empty() ? std::nullopt : std::optional(board.overall),
                       .score = result.open_score(),
                       .sort_key = board.sort_key(result.open_score()),
                       .play_time = result.play_time,
                       .outcome = Json(result.outcome),
                       .ranked = !is_secret && !working_.why_unranked(seat),
                       .at = services_.runtime.wall_time(),
                       .is_timed_from_deal = occupant.advantage && !is_scored_by_time(roster)};
  if (roster.lesson) add_lesson_to(row, seat);
  return row;
}

void Room::update_suspension(Seat seat) {
  const Roster& roster = *working_.roster;
  const PlayerPtr& player = roster.seats[seat].player;
  if (!player || roster.options.game().cost_of_giving_up.empty()) return;
  const std::string& board = roster.options.board().id;
  const games::Outcome outcome = working_.game->result(seat).value().outcome;
  if (outcome == games::Outcome::gave_up && !working_.why_unranked(std::nullopt) &&
      !working_.game->why_unranked(seat)) {
    services_.players.set_suspended(player, board, true);
  } else if (outcome == games::Outcome::finished && roster.options.is_dealt_by_server()) {
    services_.players.set_suspended(player, board, false);
  }
}

// The journal is dropped, so its retry keys move to the room: the winning move may be retried too.
void Room::write_record() {
  RetryLog retries = retries_;
  for (const Change& change : pending_) {
    if (change.retry) retries.remember(*change.retry);
  }
  services_.store.write([code = key_, retries = std::move(retries), game = working_.roster->game_id,
                         ids = working_.journal_ids, now = services_.runtime.wall_time()](store::Database& db) {
    store::finish_game(db, game, ids, now);
    store::save_retries(db, code, retries.to_text());
  });
}

void Room::publish_oldest() {
  Change change = std::move(pending_.front());
  pending_.pop_front();
  const auto limit_before = stored_.time_limit();
  const bool had_unsent_standings = !unsent_standings_.empty();
  games::Changes changes;
  if (is_big(*stored_.roster)) changes.hold_standings_in(unsent_standings_);
  if (stored_.hides_standings()) changes.hide_standings();
  const bool has_finishers = !stored_.apply(change, &changes).empty();
  const Roster& before = *change.roster_before;
  const Roster& roster = *stored_.roster;

  if (roster.game_id != before.game_id) {
    board_ranks_.clear();
    clock_ = GameClock();
    time_off_clock_ = {};
    absences_.clear();
    reviews_.clear();
    computer_due_.reset();
    retries_.keep_only([&roster](const std::string& id) {
      return std::ranges::any_of(roster.seats,
                                 [&id](const Occupant& one) { return one.player && one.player->id == id; });
    });
  }
  if (has_finishers || roster.game_id != before.game_id) services_.boards_in_play.follow(stored_);
  if (change.retry) retries_.remember(*change.retry);
  if (change.board_ranks) board_ranks_ = std::move(*change.board_ranks);
  if (change.roster) {
    move_players(before, roster, &Player::shown_room);
    before.for_each_member([&](const Occupant& member, auto) {
      if (!member.is_connected() || roster.find(*member.player) || change.parting == Parting::onward) return;
      push_parting(*member.player, code(), change.parting, roster.lesson.has_value());
    });
  }
  if (roster.is_deserted()) return;

  if (has_finishers && !changes.needs_view() && !hold_results(stored_, board_ranks_, unsent_standings_)) {
    changes.resend_view();
  }
  if (changes.needs_view()) {
    unsent_standings_.clear();
    update_clock();
    note_absences();
  } else if ((has_finishers && update_clock()) || stored_.time_limit() != limit_before) {
    describe_clock(changes);
  }
  broadcast(changes);
  if (!had_unsent_standings && !unsent_standings_.empty()) plan_standings();
  prompt_computer();
}

void Room::undo_newest() {
  const Change& change = pending_.back();
  if (change.roster) move_players(*change.roster, *change.roster_before, &Player::room);
  pending_.pop_back();
  if (pending_.empty()) working_ = stored_.copy();
}

void Room::move_players(const Roster& from, const Roster& to, Room* Player::* place) {
  from.for_each_member([place](const Occupant& member, auto) { (*member.player).*place = nullptr; });
  to.for_each_member([this, place](const Occupant& member, auto) { (*member.player).*place = this; });
}

void Room::broadcast(const games::Changes& changes, const Player* except) const {
  std::optional<Views> views;
  if (changes.needs_any_view()) views.emplace(code(), stored_.seen_by({}), board_ranks_);
  stored_.roster->for_each_member([&](const Occupant& member, std::optional<Seat> seat) {
    Player& player = *member.player;
    if (!player.link || &player == except) return;
    const bool is_in_overtime = &stored_.seen_by(seat) != &stored_.seen_by({});
    if (!changes.needs_view_for(seat)) {
      if (!stored_.at_bell || is_in_overtime) push_patch(player, code(), changes, seat);
    } else if (is_in_overtime) {
      resend_view(player);
    } else {
      push_view(player, code(), *views, seat, JsonText{clock_view(seat)});
    }
  });
}

void Room::presence_changed(Player& player) {
  const bool had_unsent_standings = !unsent_standings_.empty();
  games::Changes changes;
  // Or a class that comes back together would cost the square of its size in patches.
  if (is_big(*stored_.roster)) changes.hold_standings_in(unsent_standings_);
  if (const auto seat = stored_.roster->seat_of(player)) {
    changes.replace_standing(*seat, fmt::format("/seats/{}/connected", *seat), player.link != nullptr);
  }
  if (stored_.at_bell) changes.resend_view();
  if (update_clock()) describe_clock(changes);
  if (!is_stalled()) stalled_since_.reset();
  note_absences();
  attended_ = services_.runtime.wall_time();
  broadcast(changes, &player);
  if (player.link) resend_view(player);
  if (!had_unsent_standings && !unsent_standings_.empty()) plan_standings();
  plan_next_tick();
}

bool Room::may_show_places_of(int64_t game) const {
  return !pending_.empty() || (stored_.roster->game_id == game && !board_ranks_.empty());
}

void Room::show_places(int64_t game, const store::BoardRanks& ranks) {
  if (stored_.roster->game_id != game || stored_.roster->is_deserted() || ranks == board_ranks_) return;
  board_ranks_ = ranks;
  unsent_standings_.clear();
  games::Changes changes;
  changes.resend_view();
  broadcast(changes);
}

void Room::resend_view(Player& player) const {
  const auto seat = stored_.roster->seat_of(player);
  const Views views(code(), stored_.seen_by(seat), board_ranks_);
  push_view(player, code(), views, seat, JsonText{clock_view(seat)});
}

}  // namespace ludus::rooms
