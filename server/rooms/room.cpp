#include "server/rooms/room.hpp"

#include <fmt/format.h>

namespace ludus::rooms {

void require_not_in_a_game(const Player& player) {
  if (!player.room || !player.room->director().customs().binds_players) return;
  if (const auto seat = player.room->seating().seat_of(player); seat && player.room->working().is_playing(*seat)) {
    throw Refusal("in_a_game", "You are playing in room {room}. Finish or give up first.",
                  {{"room", player.room->code()}});
  }
}

Room::Room(Services& services, const std::string& key, const MakeDirector& make_director)
    : services_(services),
      code_(key.substr(0, key.find('/'))),
      journal_(services, key),
      director_(make_director(*this)) {}

const games::Library& Room::library() const {
  const games::Library* own = director_->own_library();
  return own ? *own : services_.words.library();
}

std::string Room::act(const Player& player, const Json& action, std::optional<std::string_view> key) {
  if (auto reply = key ? journal_.remembered_reply(player, *key) : std::nullopt) return std::move(*reply);

  const auto seat = seating().seat_of(player);
  if (!seat) throw Refusal("not_playing", "You are watching this game, not playing it.");
  if (!working().game) throw Refusal("not_playing", "The game has not started yet.");
  director_->before_action(*seat);
  // An action that arrives after a deadline is late, even if no tick has noticed yet.
  while (working().is_playing(*seat) && expire_if_due()) {
  }
  if (!working().is_playing(*seat)) throw Refusal("not_playing", "Your game is over, so that does not count.");
  if (seating().paused && action.value("type", Json()) != "quit") {
    throw Refusal("paused", director_->customs().while_paused);
  }

  games::Decision decision = working().game->decide(*seat, action, clock_.game_time(), library());
  for (const std::string& word : decision.words.proposed) services_.words.proposals().add(word);
  Change change{.events = std::move(decision.events)};
  if (key) change.retry = {player.id, std::string(*key), decision.reply};
  commit(std::move(change));
  director_->after_action(*seat, decision);
  return std::move(decision.reply);
}

void Room::leave(const Player& player) {
  if (director_->customs().binds_players) return send_out(player, LeaveReason::left, games::Outcome::gave_up);
  Seating rest = seating();
  rest.release(player);
  reseat(std::move(rest), {}, LeaveReason::left);
}

void Room::presence_changed(Player& player) {
  // Returns are held back like standings, so that a crowd's return costs few patches.
  games::Changes changes = audience_.begin_changes();
  if (const auto seat = stored().seating->seat_of(player)) {
    changes.replace_standing(*seat, fmt::format("/seats/{}/connected", *seat), player.link != nullptr);
  }
  if (stored().state_when_time_ran_out) changes.resend_view();
  if (update_clock()) clock_.describe(changes);
  clock_.note_absences();
  clock_.note_attendance();
  audience_.send(changes, &player);
  if (player.link) audience_.send_view(player);
  plan_next_tick();
}

void Room::begin_game(Seating next, games::Events events) {
  next.game_id = ++services_.last_ids.game;
  services_.store.write(
      [row = store::GameRow{next.game_id, next.options.game().id, journal_.key(), to_text(next.options.json()),
                            services_.runtime.wall_time()}](store::Database& db) { store::insert_game(db, row); });
  reseat(std::move(next), std::move(events));
}

void Room::reseat(Seating next, games::Events events, LeaveReason reason) {
  commit({.seating = std::make_shared<Seating>(std::move(next)), .events = std::move(events), .leave_reason = reason});
}

void Room::apply(games::Events events) {
  if (!events.empty()) commit({.events = std::move(events)});
}

void Room::follow_ruling(const games::Ruling& ruling) {
  Change change{.events = working().game->obey(ruling, clock_.game_time()), .is_ruling = true};
  if (change.events.empty()) return;
  if (const auto& shown = working().state_when_time_ran_out) {
    change.events_for_class = shown->game->obey(ruling, clock_.game_time());
  }
  commit(std::move(change));
}

void Room::send_out(const Player& player, LeaveReason reason, games::Outcome outcome) {
  Seating rest = seating();
  rest.release(player);
  depart(std::move(rest), seating().seat_of(player), outcome, reason);
}

void Room::clear_seat(Seat seat) {
  Seating rest = seating();
  rest.vacate(seat);
  depart(std::move(rest), seat, games::Outcome::ended, LeaveReason::removed);
}

void Room::depart(Seating rest, std::optional<Seat> seat, games::Outcome outcome, LeaveReason reason) {
  director_->after_departure(rest);
  games::Events events;
  if (!rest.is_open) {
    events = working().withdrawals(working().playing, seat);
  } else if (seat && working().is_playing(*seat)) {
    events.push_back(working().game->withdraw(*seat, outcome));
  }
  reseat(std::move(rest), std::move(events), reason);
}

void Room::close(LeaveReason reason) {
  Seating nobody = seating();
  seating().for_each_member([&nobody](const Occupant& member, auto) { nobody.release(*member.player); });
  nobody.is_open = false;
  reseat(std::move(nobody), working().withdrawals(working().playing), reason);
}

void Room::commit(Change new_change) {
  const Change& change = journal_.begin(std::move(new_change), clock_.game_time());
  director_->on_commit(change);
  journal_.complete(change);
  if (change.seating) move_players(*change.seating_before, *change.seating, &Player::room);
  // Rooms keeps a room for as long as it has a change that has not settled.
  services_.store.when_settled([this](bool is_stored) {
    if (is_stored) {
      publish_oldest();
    } else if (const Change undone = journal_.undo_newest(); undone.seating) {
      move_players(*undone.seating, *undone.seating_before, &Player::room);
    }
    plan_next_tick();
  });
}

void Room::publish_oldest() {
  const auto limit_before = stored().time_limit();
  games::Changes changes = audience_.begin_changes();
  if (stored().game && director_->hides_standings(stored())) changes.hide_standings();
  const Change change = journal_.publish_oldest(changes);
  if (change.replaces_game()) {
    clock_.reset();
    computers_.forget_game();
  }
  if (change.replaces_game() || change.is_ruling) hindsight_.forget_game();
  director_->on_stored(change);
  if (change.seating) {
    move_players(*change.seating_before, *change.seating, &Player::shown_room);
    audience_.say_farewell(change);
  }
  if (!stored().seating->is_open) return;

  if (!change.finished.empty()) audience_.describe_results(changes);
  if (changes.needs_view()) {
    update_clock();
    clock_.note_absences();
  } else if ((!change.finished.empty() && update_clock()) || stored().time_limit() != limit_before) {
    clock_.describe(changes);
  }
  audience_.send(changes);
  computers_.prompt();
}

void Room::move_players(const Seating& from, const Seating& to, Room* Player::* place) {
  from.for_each_member([place](const Occupant& member, auto) { (*member.player).*place = nullptr; });
  to.for_each_member([this, place](const Occupant& member, auto) { (*member.player).*place = this; });
}

void Room::restore(const store::RoomRow& row, const Json& stored_seating, const std::vector<store::JournalRow>& moves) {
  Seating restored = Seating::read(stored_seating, services_.players);
  director_->read_notes(stored_seating, restored);
  clock_.restore(row.clock, journal_.restore(std::move(restored), row.retries, moves));
  move_players({}, seating(), &Player::room);
  move_players({}, seating(), &Player::shown_room);
  director_->after_restart();
}

void Room::tick() {
  const bool is_open = stored().seating->is_open && seating().is_open;
  if (is_open && update_clock()) audience_.send_clock();
  if (is_open) audience_.send_standings_if_due();
  if (is_open && services_.store.is_healthy()) {
    director_->tick();
    expire_if_due();
    computers_.prompt();
  }
  plan_next_tick();
}

void Room::follow_words() {
  expire_if_due();
  if (working().phase() == Phase::playing) apply(working().game->follow(services_.words.library()));
}

bool Room::update_clock() {
  const bool has_changed = clock_.update();
  director_->follow_clock();
  return has_changed;
}

bool Room::expire_if_due() {
  if (!clock_.is_time_passing()) return false;
  const GameTime now = clock_.game_time();
  if (now >= longest_game) {
    apply(working().withdrawals(working().playing));
    return true;
  }
  const auto deadline = clock_.deadline();
  if (!deadline || now < *deadline) return false;
  apply({working().timing.expiry(*working().game)});
  return true;
}

// Most rooms only wait for a move, and looking into each at every tick would fetch it from memory for nothing.
void Room::plan_next_tick() {
  constexpr std::chrono::seconds calm_tick_interval{5};
  next_tick_ = services_.runtime.now();
  const auto is_computer = [](const Occupant& one) { return one.computer.has_value(); };
  if (!seating().is_open || audience_.holds_standings() || std::ranges::any_of(seating().seats, is_computer)) return;
  if (!director_->is_calm()) return;
  const GameTime due = std::min<GameTime>(clock_.deadline().value_or(longest_game), longest_game);
  next_tick_ += std::min<Millis>(due - clock_.game_time(), calm_tick_interval);
}

}  // namespace ludus::rooms
