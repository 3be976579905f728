#include "server/rooms/timing.hpp"

#include <algorithm>

#include "server/games/game_type.hpp"

namespace ludus::rooms {
namespace {

struct MoreTime {
  static constexpr std::string_view type = "more_time";
  int64_t seconds = 0;
};
BOOST_DESCRIBE_STRUCT(MoreTime, (), (type, seconds))

struct NewPace {
  static constexpr std::string_view type = "pace";
  Seat seat = 0;
  int64_t extra_percent = 0;
  bool untimed = false;
};
BOOST_DESCRIBE_STRUCT(NewPace, (), (type, seat, extra_percent, untimed))

struct Bell {
  static constexpr std::string_view type = "time_up";
  Omittable<std::vector<Seat>> except;

  bool spares(Seat seat) const { return except && std::ranges::count(*except, seat) > 0; }
};
BOOST_DESCRIBE_STRUCT(Bell, (), (type, except))

struct Pass {
  static constexpr std::string_view type = "pass";
  Seat seat = 0;
};
BOOST_DESCRIBE_STRUCT(Pass, (), (type, seat))

using TimeEvent = std::variant<MoreTime, NewPace, Bell, Pass>;

}  // namespace

std::optional<GameTime> Pace::stretch(GameTime limit) const {
  if (is_untimed) return std::nullopt;
  return limit * (100 + extra_percent) / 100;
}

Timing::Timing(const games::Game& dealt) : limit_(dealt.time_limit()) { add_seats(dealt, {}); }

games::Event Timing::more_time_event(std::chrono::seconds more) {
  return games::Event::of<TimeEvent>(MoreTime{more.count()});
}

games::Event Timing::pace_event(Seat seat, const Pace& pace) {
  return games::Event::of<TimeEvent>(NewPace{seat, pace.extra_percent, pace.is_untimed});
}

games::Event Timing::time_up_event() { return games::Event::of<TimeEvent>(Bell()); }

games::Events Timing::read_events(const Json& stored, const games::GameType& type) {
  games::Events events;
  for (const Json& event : stored) {
    bool is_own = false;
    boost::mp11::mp_for_each<TimeEvent>([&]<class One>(const One&) { is_own |= has_constants_of<One>(event); });
    events.push_back(is_own ? games::Event::of(event.get<TimeEvent>()) : type.read_event(event));
  }
  return events;
}

void Timing::apply(games::Game& game, const games::Event& event, GameTime at, games::Changes* changes) {
  const games::Moment moment{at, times_};
  const auto* own = event.if_is<TimeEvent>();
  if (!own) {
    game.apply(event, moment, changes);
    return add_seats(game, at);
  }
  if (const auto* pass = std::get_if<Pass>(own)) {
    return game.tell(games::TimeUp{pass->seat, at < shown_limit(game).value_or(GameTime::max())}, moment, changes);
  }
  if (changes) changes->resend_view();
  if (const auto* more = std::get_if<MoreTime>(own)) return add_time(game, std::chrono::seconds(more->seconds));
  if (const auto* paced = std::get_if<NewPace>(own)) {
    allowances_.at(paced->seat).pace = {paced->extra_percent, paced->untimed};
    set_end(paced->seat);
    return game.tell(games::PaceChange{paced->seat, pace(paced->seat).is_usual()}, moment, nullptr);
  }
  is_time_up_ = true;
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (!game.result(seat) && !std::get<Bell>(*own).spares(seat)) game.tell(games::TimeUp{seat}, moment, nullptr);
  }
}

void Timing::add_seats(const games::Game& game, GameTime at) {
  while (seats() < game.seats()) {
    times_.push_back({.arrival = at});
    allowances_.push_back({.had_time_added = added_.count() > 0 && limit()});
    set_end(seats() - 1);
  }
}

void Timing::add_time(const games::Game& game, GameTime more) {
  const auto turn = game.turn();
  if (turn && std::exchange(lengthened_turn_, turn->number) != turn->number) added_ = {};
  added_ += more;
  for (Seat seat = 0; seat < seats(); ++seat) {
    allowances_[seat].had_time_added |= limit() && !game.result(seat);
    set_end(seat);
  }
}

bool Timing::has_run_out(Seat seat, GameTime play_time, const Pace& pace) const {
  return is_time_up_ && arrival(seat) + play_time >= limit(pace).value_or(GameTime::max());
}

std::optional<GameTime> Timing::limit(const Pace& pace) const {
  const auto stretched = pace.stretch(limit_);
  if (limit_.count() == 0 || !stretched) return std::nullopt;
  return *stretched + added_;
}

// All see the clock of a turn, so the whole table goes at its slowest pace. Otherwise it would show whose that is.
std::optional<GameTime> Timing::shown_limit(const games::Game& game) const {
  const auto turn = game.turn();
  if (!turn || turn->length.count() == 0) return limit();
  GameTime longest{};
  for (const Allowance& allowance : allowances_) {
    const auto length = allowance.pace.stretch(turn->length);
    if (!length) return std::nullopt;
    longest = std::max(longest, *length);
  }
  return turn->started + longest + (lengthened_turn_ == turn->number ? added_ : GameTime());
}

// A turn passes when its time runs out, or its player has been disconnected for long enough.
std::optional<GameTime> Timing::deadline(const games::Game& game, Absences absences) const {
  if (const auto turn = game.turn(); turn && absences[turn->seat]) {
    return std::min<GameTime>(shown_limit(game).value_or(GameTime::max()),
                              *absences[turn->seat] + wait_for_absent_player);
  }
  if (!is_time_up_) return shown_limit(game);
  GameTime earliest = GameTime::max();
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (!game.result(seat)) earliest = std::min(earliest, times_[seat].end);
  }
  return earliest == GameTime::max() ? std::nullopt : std::optional(earliest);
}

games::Event Timing::expiry(const games::Game& game) const {
  if (const auto turn = game.turn()) return games::Event::of<TimeEvent>(Pass{turn->seat});
  const GameTime due = deadline(game, {}).value();
  std::vector<Seat> spared;
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (!game.result(seat) && times_[seat].end > due) spared.push_back(seat);
  }
  return spared.empty() ? time_up_event() : games::Event::of<TimeEvent>(Bell{std::move(spared)});
}

}  // namespace ludus::rooms
