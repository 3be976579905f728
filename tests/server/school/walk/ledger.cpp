#include "tests/server/school/walk/ledger.hpp"

#include <algorithm>
#include <map>

namespace ludus::test::walk {
namespace {

Ending ending_at(const Seat& seat, Millis time, const std::string& outcome) {
  const int64_t cost = seat.game == "dracones" ? std::max(time - seat.arrival, Millis()) / std::chrono::seconds(5) : 0;
  return {seat.points - cost, seat.done, outcome};
}

}  // namespace

Seat* Ledger::seat_of(size_t device) {
  Seat* latest = nullptr;
  for (Seat& seat : seats) {
    if (seat.device == device && seat.taken == std::max(seat.taken, latest ? latest->taken : 0)) latest = &seat;
  }
  return latest && latest->pupil && latest->pupil == devices[device].in_as && counts(*latest) ? latest : nullptr;
}

bool Ledger::counts(const Seat& seat) const {
  if (!seat.pupil || pupils[*seat.pupil].is_removed || devices[seat.device].is_barred) return false;
  return std::ranges::none_of(seats, [&](const Seat& other) {
    return other.pupil == seat.pupil && other.taken > seat.taken && !devices[other.device].is_barred;
  });
}

bool Ledger::is_playing() const {
  return std::ranges::any_of(seats, [](const Seat& seat) { return !seat.open_ending; });
}

// In Bog, it also runs for those who are waiting for the end.
bool Ledger::is_clock_running() const {
  const auto is_attended = [this](const Seat& seat) {
    const Device& device = devices[seat.device];
    return (game == "bog" || !seat.own_ending) && counts(seat) && device.in_as == seat.pupil &&
           device.client->is_connected();
  };
  const auto goes_on = [](const Seat& seat) { return !seat.own_ending; };
  return !is_paused && std::ranges::any_of(seats, goes_on) && std::ranges::any_of(seats, is_attended);
}

std::optional<Millis> Ledger::limit_of(const Seat& seat) const {
  if (limit_ == Millis() || !seat.extra_time) return std::nullopt;
  return limit_ * (100 + *seat.extra_time) / 100 + added;
}

int64_t Ledger::open_score(const Seat& seat) const {
  return seat.open_ending.value_or(ending_at(seat, clock_, "")).score;
}

std::vector<Placed> Ledger::standings() const {
  std::vector<const Seat*> counting;
  for (const Seat& seat : seats) {
    if (counts(seat)) counting.push_back(&seat);
  }
  return in_order(std::move(counting), !is_playing());
}

std::vector<Placed> Ledger::in_order(std::vector<const Seat*> chosen, bool is_by_results) const {
  const auto merit = [&](const Seat* seat) -> std::pair<int, int64_t> {
    const std::string outcome = seat->open_ending ? seat->open_ending->outcome : "";
    if (outcome == "gave_up") return {3, 0};
    if (seat->game == "target-word" && outcome != "finished") return {outcome.empty() ? 1 : 2, 0};
    if (seat->game == "target-word") return {0, seat->points};
    return {0, seat->game == "bog" && !is_by_results ? -seat->done : -open_score(*seat)};
  };
  std::ranges::sort(chosen, {}, [&](const Seat* seat) { return std::tuple(merit(seat), seat->table, seat->number); });
  std::vector<Placed> placed;
  for (const Seat* seat : chosen) {
    const auto better = std::ranges::count_if(chosen, [&](const Seat* other) { return merit(other) < merit(seat); });
    placed.push_back({seat, better + 1, merit(seat).first == 0});
  }
  return placed;
}

std::vector<Placed> Ledger::results() const {
  std::map<std::pair<int64_t, int64_t>, std::vector<const Seat*>> by_activity;
  for (const Seat& seat : past_results) by_activity[{seat.lesson, seat.activity}].push_back(&seat);
  for (const Seat& seat : seats) {
    if (counts(seat) && seat.open_ending) by_activity[{seat.lesson, seat.activity}].push_back(&seat);
  }
  std::vector<Placed> all;
  for (const auto& [held, ended] : by_activity) std::ranges::copy(in_order(ended, true), std::back_inserter(all));
  return all;
}

void Ledger::close_activity() {
  stop_everybody();
  std::ranges::copy_if(seats, std::back_inserter(past_results), [this](const Seat& seat) { return counts(seat); });
  seats.clear();
  is_paused = is_time_up_ = false;
  clock_ = added = {};
}

void Ledger::begin_activity(const std::string& new_game, Millis new_limit) {
  close_activity();
  ++activity;
  game = new_game;
  limit_ = new_limit;
}

void Ledger::end_seat(Seat& seat, const std::string& outcome) const {
  if (seat.own_ending) return;
  seat.own_ending = ending_at(seat, std::min(clock_, limit_of(seat).value_or(clock_)), outcome);
  if (!seat.open_ending) seat.open_ending = seat.own_ending;
  if (seat.extra_time != 0) seat.own_ending->score = seat.points;
  if (outcome != "finished") seat.own_ending->outcome = seat.open_ending->outcome;
}

void Ledger::stop_everybody() {
  for (Seat& seat : seats) end_seat(seat, "ended");
}

void Ledger::end_lesson() {
  close_activity();
  activity = 0;
  is_locked = false;
  shows_standings = true;
  for (Pupil& pupil : pupils) {
    pupil.device.reset();
    pupil.is_removed = false;
  }
  for (Device& device : devices) {
    device.in_as.reset();
    device.is_barred = false;
  }
}

void Ledger::send_out(size_t device, const std::string& outcome) {
  for (Seat& seat : seats) {
    if (seat.device == device) end_seat(seat, outcome);
  }
  devices[device].in_as.reset();
}

// The server chooses seats. The ledger learns from a device's view which it has got.
void Ledger::note_view(size_t device, const Json& view) {
  if (view.at("lesson").at("waiting") == true) return;
  const Json& shown_table = view.at("lesson").at("table");
  const std::pair place(shown_table.is_null() ? 0 : shown_table.get<int64_t>(), view.at("you").get<size_t>());
  auto seat = std::ranges::find(seats, place, [](const Seat& one) { return std::pair(one.table, one.number); });
  if (seat == seats.end()) {
    seat = seats.insert(seat,
                        {lesson, activity, game, place.first, place.second, devices[device].in_as, device, 0, clock_});
  }
  seat->device = device;
  seat->taken = ++seats_taken_;
}

void Ledger::update_paces() {
  for (Seat& seat : seats) {
    if (seat.own_ending) continue;
    const Pupil& pupil = pupils[seat.pupil.value()];
    seat.extra_time = pupil.is_untimed ? std::nullopt : std::optional(pupil.extra_time);
    if (!pupil.confirmed.contains(seat.device)) seat.extra_time = 0;
  }
}

void Ledger::pass(Millis time) {
  if (!is_clock_running()) return;
  clock_ += time;
  if (limit_ == Millis() || clock_ < limit_ + added) return;
  for (Seat& seat : seats) {
    if (is_time_up_ || seat.own_ending) continue;
    seat.open_ending = ending_at(seat, limit_ + added, "timed_out");
    seat.points_when_time_ran_out = seat.points;
    seat.is_in_overtime = seat.extra_time != 0;
    if (!seat.is_in_overtime) end_seat(seat, "timed_out");
  }
  is_time_up_ = true;
  while (is_clock_running()) {
    Millis earliest = Millis::max();
    for (const Seat& seat : seats) {
      if (!seat.own_ending) earliest = std::min(earliest, limit_of(seat).value_or(earliest));
    }
    if (earliest > clock_) return;
    for (Seat& seat : seats) {
      if (limit_of(seat) == earliest) end_seat(seat, "timed_out");
    }
  }
}

void Ledger::reassign_past(size_t pupil, size_t device, std::optional<size_t> to) {
  const auto is_theirs = [&](const auto& work) { return work.pupil == pupil && work.device == device; };
  for (LatinMove& move : moves) {
    if (to && is_theirs(move)) move.pupil = *to;
  }
  std::erase_if(moves, is_theirs);
  for (Seat& result : past_results) {
    const auto is_own = [&](const Seat& one) {
      return one.pupil == to && one.lesson == result.lesson && one.activity == result.activity;
    };
    if (to && is_theirs(result) && std::ranges::none_of(past_results, is_own)) result.pupil = to;
  }
  std::erase_if(past_results, is_theirs);
}

// The right pupil gets the work, and the place in the lesson, unless they have their own.
void Ledger::reassign(size_t pupil, size_t device, std::optional<size_t> to) {
  reassign_past(pupil, device, to);
  const auto is_theirs = [&](const Seat& seat) { return seat.pupil == pupil && seat.device == device; };
  const bool takes_over = to && !pupils[*to].is_removed && std::ranges::count(seats, to, &Seat::pupil) == 0 &&
                          std::ranges::count(devices, to, &Device::in_as) == 0;
  if (devices[device].in_as == pupil && takes_over) devices[device].in_as = to;
  if (devices[device].in_as == pupil) send_out(device, "ended");
  if (takes_over && (pupils[pupil].device == device || std::ranges::any_of(seats, is_theirs))) {
    pupils[*to].device = device;
    pupils[*to].is_removed = pupils[pupil].device == device && pupils[pupil].is_removed;
  }
  for (Seat& seat : seats) {
    if (is_theirs(seat)) seat.pupil = takes_over ? to : std::nullopt;
  }
  if (pupils[pupil].device == device) {
    pupils[pupil].device.reset();
    pupils[pupil].is_removed = false;
  }
  if (!takes_over) devices[device].is_barred = false;
  pupils[pupil].confirmed.erase(device);
  devices[device].has_been.erase(pupil);
  if (!to) return;
  pupils[*to].confirmed.insert(device);
  devices[device].has_been.insert(*to);
}

void Ledger::merge(size_t pupil, std::optional<size_t> into) {
  for (size_t device = 0; device < devices.size(); ++device) {
    if (devices[device].in_as == pupil) send_out(device, "ended");
    if (devices[device].has_been.erase(pupil) > 0 && into) devices[device].has_been.insert(*into);
  }
  for (std::vector<Seat>* all : {&seats, &past_results}) {
    for (Seat& seat : *all) {
      if (seat.pupil == pupil) seat.pupil = into;
    }
  }
  std::erase_if(past_results, [](const Seat& seat) { return !seat.pupil; });
  for (LatinMove& move : moves) {
    if (move.pupil == pupil) move.pupil = into.value_or(pupil);
  }
  std::erase_if(moves, [pupil](const LatinMove& move) { return move.pupil == pupil; });
  if (into) {
    pupils[*into].confirmed.merge(pupils[pupil].confirmed);
    pupils[*into].extra_time = std::max(pupils[*into].extra_time, pupils[pupil].extra_time);
    pupils[*into].is_untimed = pupils[*into].is_untimed || pupils[pupil].is_untimed;
  }
  pupils[pupil] = {.first_name = pupils[pupil].first_name};
}

}  // namespace ludus::test::walk
