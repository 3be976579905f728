#include "server/rooms/room_clock.hpp"

#include <algorithm>

#include "server/store/stored.hpp"

namespace ludus::rooms {
namespace {

// The stored time of the last visit may be this stale. It only decides when an abandoned room closes.
constexpr std::chrono::minutes attendance_precision{5};

std::string shown_clock(const RoomState& state, std::optional<Seat> seat, GameTime now, bool is_running) {
  if (&state.seen_by(seat) != &state) {
    now = state.timing.limit().value();
    is_running = false;
  }
  std::optional<GameTime> limit = state.seen_by(seat).time_limit();
  GameTime played = now;
  std::string text = "{";
  if (state.game && seat) {
    const Pace& pace = state.timing.pace(*seat);
    if (limit && state.timing.limit()) limit = state.timing.limit(pace);
    if (!pace.is_usual()) append_fields(text, "pace", std::string_view(pace.is_untimed ? "none" : "extra"));
    played = std::max(now - state.timing.arrival(*seat), GameTime());
  }
  std::optional<int64_t> left;
  if (limit) left = std::max(*limit - now, GameTime()).count();
  append_fields(text, "running", is_running, "ms_played", played.count(), "ms_left", left);
  text += '}';
  return text;
}

}  // namespace

bool RoomClock::is_time_passing() const {
  const RoomState& working = journal_.working();
  return is_running() && journal_.is_deal_stored() && working.phase() == Phase::playing && !working.seating->paused;
}

std::optional<GameTime> RoomClock::deadline() const {
  const RoomState& working = journal_.working();
  return is_time_passing() ? working.timing.deadline(*working.game, absences_) : std::nullopt;
}

// Time passes while somebody is there who is still playing, or is waiting for the end; or if only computers are left.
bool RoomClock::update() {
  const RoomState& state = journal_.stored();
  const std::vector<Occupant>& seats = state.seating->seats;
  bool running = state.phase() == Phase::playing && !state.seating->paused && services_.store.is_healthy();
  if (running && state.has_person_playing()) {
    running = state.seating->options.game().ends_together
                  ? std::ranges::any_of(seats, &Occupant::is_connected)
                  : std::ranges::any_of(state.playing, [&seats](Seat seat) { return seats[seat].is_connected(); });
  }
  if (running == is_running()) return false;
  stopwatch_.set_running(running, services_.runtime.now());
  return true;
}

void RoomClock::reset() {
  stopwatch_ = Stopwatch();
  absences_.clear();
}

void RoomClock::note_absences() {
  const std::vector<Occupant>& seats = journal_.stored().seating->seats;
  absences_.resize(journal_.stored().game ? seats.size() : 0);
  for (Seat seat = 0; seat < absences_.size(); ++seat) {
    if (seats[seat].computer || seats[seat].is_connected()) {
      absences_[seat].reset();
    } else if (!absences_[seat]) {
      absences_[seat] = read();
    }
  }
}

std::string RoomClock::view(std::optional<Seat> seat) const {
  return shown_clock(journal_.stored(), seat, read(), is_running());
}

void RoomClock::describe(games::Changes& changes) const {
  const RoomState& state = journal_.stored();
  changes.replace("/clock", JsonText{view(std::nullopt)});
  for (Seat seat = 0; seat < state.timing.seats(); ++seat) {
    const bool has_own_clock =
        !state.timing.pace(seat).is_usual() || state.timing.arrival(seat) != GameTime() || state.is_in_overtime(seat);
    if (has_own_clock) changes.replace_for(seat, "/clock", JsonText{view(seat)});
  }
}

Json RoomClock::working_view() const {
  return Json::parse(shown_clock(journal_.working(), std::nullopt, game_time(), is_time_passing()));
}

void RoomClock::save() {
  if (!journal_.working().seating->is_open) return;
  const store::ClockRow row{journal_.stored().seating->game_id, read(), attended_};
  const bool has_moved = row.game != saved_->game || row.game_time != saved_->game_time;
  if (!has_moved && row.attended - saved_->attended < attendance_precision) return;
  store::change(services_.store, saved_,
                [key = journal_.key(), row](store::Database& db) { store::save_clock(db, key, row); }) = row;
}

void RoomClock::restore(const store::ClockRow& row, GameTime last_move) {
  const int64_t game = journal_.stored().seating->game_id;
  stopwatch_ = Stopwatch(std::max(last_move, row.game == game ? row.game_time : GameTime()));
  note_absences();
  // Nobody could attend while the server was down, so even a room that is overdue waits a little for its players.
  attended_ = std::max(row.attended, services_.runtime.wall_time() - wait_for_anybody + wait_after_restart);
  *saved_ = {game, read(), attended_};
}

}  // namespace ludus::rooms
