#include "server/games/timing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::games {

std::string clock_time(GameTime time) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::optional<GameTime> Pace::stretch(GameTime limit) const {
  if (is_untimed) return std::nullopt;
  return limit * (100 + extra_percent) / 100;
}

Json Timing::arrival_event() { return {{"type", "arrival"}}; }

Json Timing::more_time_event(std::chrono::seconds more) { return {{"type", "more_time"}, {"seconds", more.count()}}; }

Json Timing::pace_event(Seat seat, const Pace& pace) {
  return {{"type", "pace"}, {"seat", seat}, {"extra_percent", pace.extra_percent}, {"untimed", pace.is_untimed}};
}

Json Timing::time_up_event() { return {{"type", "time_up"}}; }

bool Timing::is_own(const Json& event) {
  const auto& type = event.at("type").get_ref<const std::string&>();
  return type == "arrival" || type == "more_time" || type == "pace";
}

bool Timing::apply(const Json& event, GameTime at) {
  const auto& type = event.at("type").get_ref<const std::string&>();
  if (type == "arrival") {
    seats_.push_back({.arrival = at, .had_time_added = added_.count() > 0 && limit().has_value()});
  } else if (type == "more_time") {
    added_ += std::chrono::seconds(event.at("seconds").get<int64_t>());
    for (SeatTime& seat : seats_) seat.had_time_added |= seat.is_playing && limit().has_value();
  } else if (type == "pace") {
    seats_.at(event.at("seat")).pace = {event.at("extra_percent"), event.at("untimed")};
  } else {
    has_rung_ |= type == "time_up";
    return false;
  }
  return true;
}

GameTime Timing::stop(Seat seat, GameTime at) {
  seats_[seat].is_playing = false;
  return played(seat, at);
}

// The end of the time is noticed a moment late, which must not count as playing time.
GameTime Timing::played(Seat seat, GameTime at) const {
  return std::max(std::min(at, limit(pace(seat)).value_or(at)) - arrival(seat), GameTime());
}

bool Timing::has_run_out(Seat seat, GameTime play_time, const Pace& pace) const {
  return has_rung_ && arrival(seat) + play_time >= limit(pace).value_or(GameTime::max());
}

std::optional<GameTime> Timing::limit(const Pace& pace) const {
  const auto stretched = pace.stretch(limit_);
  if (limit_.count() == 0 || !stretched) return std::nullopt;
  return *stretched + added_;
}

std::optional<GameTime> Timing::deadline() const {
  if (!has_rung_) return limit();
  std::optional<GameTime> earliest;
  for (const SeatTime& seat : seats_) {
    const auto own = limit(seat.pace);
    if (seat.is_playing && own) earliest = std::min(earliest.value_or(*own), *own);
  }
  return earliest;
}

Json Timing::expiry() const {
  Json event = time_up_event();
  const GameTime due = deadline().value();
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (seats_[seat].is_playing && limit(pace(seat)).value_or(GameTime::max()) > due) event["except"].push_back(seat);
  }
  return event;
}

std::vector<Seat> Timing::stopped_by(const Json& time_up) const {
  const auto spared = time_up.value("except", std::vector<Seat>());
  std::vector<Seat> stopped;
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (seats_[seat].is_playing && std::ranges::count(spared, seat) == 0) stopped.push_back(seat);
  }
  return stopped;
}

}  // namespace ludus::games
