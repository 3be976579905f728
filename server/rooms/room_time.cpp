#include <spdlog/spdlog.h>

#include "protocol/refusal.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/views.hpp"

namespace ludus::rooms {
namespace {

// How stale the stored time of the last visit may be. It only decides when an abandoned room closes.
constexpr std::chrono::minutes attendance_precision{5};

constexpr std::chrono::seconds calm_tick_interval{5};

}  // namespace

// The clock belongs to the stored game. A game that is still being committed is at its start.
GameTime Room::game_time() const {
  return working_.roster->game_id == stored_.roster->game_id ? clock_.read(services_.runtime.now()) : GameTime();
}

bool Room::is_time_passing() const {
  return clock_.is_running() && working_.roster->game_id == stored_.roster->game_id &&
         working_.phase() == Phase::playing && !working_.roster->paused;
}

// Time passes while somebody is there who is still playing, or is waiting for the end; or if only computers are left.
// Returns whether that changed.
bool Room::update_clock() {
  const Roster& roster = *stored_.roster;
  const auto is_there = [&roster](Seat seat) { return roster.seats[seat].is_connected(); };
  const bool is_attended = roster.options.game().ends_together
                               ? std::ranges::any_of(roster.seats, &Occupant::is_connected)
                               : std::ranges::any_of(stored_.playing, is_there);
  const bool running = stored_.phase() == Phase::playing && !roster.paused && services_.store.is_healthy() &&
                       (is_attended || !stored_.has_person_playing());
  const bool is_excused = !services_.store.is_healthy() || (roster.paused && roster.lesson);
  time_off_clock_.follow(stored_, stored_.phase() == Phase::playing && !running && !is_excused,
                         services_.runtime.now());
  if (running == clock_.is_running()) return false;
  clock_.set_running(running, services_.runtime.now());
  return true;
}

void Room::note_absences() {
  const std::vector<Occupant>& seats = stored_.roster->seats;
  absences_.resize(stored_.game ? seats.size() : 0);
  for (Seat seat = 0; seat < absences_.size(); ++seat) {
    if (seats[seat].computer || seats[seat].is_connected()) {
      absences_[seat].reset();
    } else if (!absences_[seat]) {
      absences_[seat] = clock_.read(services_.runtime.now());
    }
  }
}

std::string Room::clock_view(std::optional<Seat> seat) const {
  return shown_clock(stored_, seat, clock_.read(services_.runtime.now()), clock_.is_running());
}

Json Room::clock_for_class() const {
  return Json::parse(shown_clock(working_, std::nullopt, game_time(), is_time_passing()));
}

void Room::describe_clock(games::Changes& changes) const {
  const std::string shared = clock_view(std::nullopt);
  changes.replace("/clock", JsonText{shared});
  for (Seat seat = 0; stored_.roster->lesson && seat < stored_.roster->seats.size(); ++seat) {
    if (const std::string own = clock_view(seat); own != shared) changes.replace_for(seat, "/clock", JsonText{own});
  }
}

void Room::resend_clock() const {
  if (!clock_.is_running()) return;
  games::Changes changes;
  describe_clock(changes);
  broadcast(changes);
}

void Room::tick() {
  pass_time();
  plan_next_tick();
}

// Most rooms only wait for a move, and looking into each at every tick would fetch it from memory for nothing.
void Room::plan_next_tick() {
  const Roster& roster = *working_.roster;
  next_tick_ = services_.runtime.now();
  const bool is_calm = roster.host && roster.host->link && !host_missed_since_ && unsent_standings_.empty() &&
                       !time_off_clock_.is_counting() && !has_somebody_returned() && !is_stalled() &&
                       std::ranges::none_of(roster.seats, [](const Occupant& one) { return one.computer.has_value(); });
  if (!is_calm) return;
  const auto deadline = is_time_passing() ? working_.timing.deadline(*working_.game, absences_) : std::nullopt;
  const GameTime due = std::min<GameTime>(deadline.value_or(longest_game), longest_game);
  next_tick_ += std::min<Millis>(due - game_time(), calm_tick_interval);
}

void Room::pass_time() {
  if (stored_.roster->is_deserted() || working_.roster->is_deserted()) return;
  if (update_clock()) {
    games::Changes changes;
    describe_clock(changes);
    broadcast(changes);
  }
  send_standings_if_due();
  if (!services_.store.is_healthy()) return;

  if (working_.roster->lesson) {
    if (is_time_passing()) attention_.pass_time(*working_.game, game_time());
  } else if (working_.roster->first_connected()) {
    attended_ = services_.runtime.wall_time();
    welcome_back();
    replace_missing_host();
  } else {
    host_missed_since_.reset();
    if (services_.runtime.wall_time() - attended_ >= wait_for_anybody) return close(Parting::closed);
  }
  note_time_off_clock();
  end_stalled_game();
  expire_if_due();
  prompt_computer();
}

// A tick would send them too, but in one burst with those of hundreds of other rooms, and moves would wait behind it.
void Room::plan_standings() {
  const Millis wait = std::max(standings_sent_ + standings_interval - services_.runtime.now(), Millis());
  services_.runtime.on_main_after(wait, [weak = weak_from_this()] {
    if (const auto room = weak.lock()) room->send_standings_if_due();
  });
}

void Room::send_standings_if_due() {
  if (unsent_standings_.empty() || services_.runtime.now() - standings_sent_ < standings_interval) return;
  standings_sent_ = services_.runtime.now();
  games::Changes changes;
  for (const auto& [path, value] : std::exchange(unsent_standings_, {})) changes.replace(path, JsonText{value});
  broadcast(changes);
}

bool Room::expire_if_due() {
  if (!is_time_passing()) return false;
  const GameTime now = game_time();
  if (now >= longest_game) {
    stop_everybody();
    return true;
  }
  const auto deadline = working_.timing.deadline(*working_.game, absences_);
  if (!deadline || now < *deadline) return false;
  commit({.events = {working_.timing.expiry(*working_.game)}});
  return true;
}

void Room::prompt_computer() {
  if (computer_is_thinking_ || !is_time_passing()) return;
  const Roster& roster = *working_.roster;
  const auto awaited = std::ranges::find_if(
      working_.playing, [&](Seat seat) { return roster.seats[seat].computer && working_.game->awaits(seat); });
  if (awaited == working_.playing.end()) return computer_due_.reset();

  // The pause lets people follow the game. Once they have all finished, it would only keep them waiting.
  if (!computer_due_) computer_due_ = game_time() + computer_thinking_time;
  if (game_time() < *computer_due_ && working_.has_person_playing()) return;

  computer_is_thinking_ = true;
  services_.runtime.in_background(
      [game = std::shared_ptr(working_.game->clone()), seat = *awaited, strength = *roster.seats[*awaited].computer,
       library = services_.words.library()] {
        Random random = Random::unpredictable();
        return game->computer_action(seat, strength, library, random);
      },
      [room = shared_from_this(), seat = *awaited, game = roster.game_id](std::future<Json> action) {
        room->computer_is_thinking_ = false;
        room->computer_due_.reset();
        if (room->working_.roster->game_id == game) room->play_computer(seat, std::move(action));
      },
      pool());
}

void Room::play_computer(Seat seat, std::future<Json> action) {
  if (!is_time_passing() || !working_.is_playing(seat)) return;
  games::Events events;
  try {
    events = working_.game->decide(seat, action.get(), game_time(), services_.words.library()).events;
  } catch (const Refusal&) {
    // The game or its words changed while the computer thought. It is prompted again.
    return;
  } catch (const std::exception& error) {
    spdlog::error("A computer player in room {} failed, and leaves the game: {}", code(), error.what());
    events.push_back(working_.game->withdraw(seat, games::Outcome::ended));
  }
  commit({.events = std::move(events)});
}

void Room::save_clock() {
  if (working_.roster->is_deserted()) return;
  const store::ClockRow row{stored_.roster->game_id, clock_.read(services_.runtime.now()), attended_};
  const bool has_moved = row.game != saved_clock_.game || row.game_time != saved_clock_.game_time;
  if (!has_moved && row.attended - saved_clock_.attended < attendance_precision) return;
  services_.store.write([code = key_, row](store::Database& db) { store::save_clock(db, code, row); });
  services_.store.when_settled([room = shared_from_this(), row](bool stored) {
    if (stored) room->saved_clock_ = row;
  });
}

}  // namespace ludus::rooms
