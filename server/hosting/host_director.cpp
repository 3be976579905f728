#include "server/hosting/host_director.hpp"

namespace ludus::hosting {
namespace {

const char* farewell(LeaveReason reason) {
  if (reason == LeaveReason::removed) return "The host has removed you from the room.";
  return reason == LeaveReason::closed ? "The room has been closed." : "You have left the room.";
}

constexpr rooms::Customs hosted_customs{.while_paused = "The game is paused. Wait for the host to resume it.",
                                        .farewell = farewell};

}  // namespace

HostDirector::HostDirector(rooms::Room& directed, Competition& shared)
    : RankedDirector(directed, hosted_customs, shared, Supervised::no) {}

const std::string& HostDirector::name_in_charge(const Seating& seating) const {
  return seating.find(*host_of(seating))->name;
}

void HostDirector::append_shared_fields(std::string& text, const RoomState& state) const {
  RankedDirector::append_shared_fields(text, state);
  const Seating& seating = *state.seating;
  Json waiting = Json::array();
  for (const Occupant& spectator : seating.spectators) {
    if (guest(spectator).is_waiting) waiting.push_back(spectator.name);
  }
  const PlayerPtr& away = away_host_of(seating);
  append_fields(text, "host_name", name_in_charge(seating), "host", seating.seat_of(*host_of(seating)));
  append_fields(text, "private", seating.notes.as<HostNotes>().is_private, "waiting", waiting);
  append_fields(text, "away_host", away ? Json(seating.find(*away)->name) : Json());
}

void HostDirector::append_own_fields(std::string& text, const RoomState& state, const Player& viewer,
                                     std::optional<Seat> seat) const {
  RankedDirector::append_own_fields(text, state, viewer, seat);
  const Seating& seating = *state.seating;
  const Occupant& own = seat ? seating.seats[*seat] : *seating.find(viewer);
  Json next_game;
  if (guest(own).is_waiting) next_game = has_seat_in_next_game(seating, viewer) ? "seat" : "full";
  append_fields(text, "hosting", host_of(seating).get() == &viewer, "next_game", next_game);
  append_fields(text, "shown_as", guest(own).is_renamed ? Json(own.name) : Json());
}

void HostDirector::read_notes(const Json& stored, Seating& seating) const {
  HostNotes notes;
  notes.host = room().services().players.load(stored.at("host"));
  if (stored.contains("away_host")) notes.away_host = room().services().players.load(stored.at("away_host"));
  notes.is_private = stored.at("private");
  seating.notes = std::move(notes);
  seating.read_notes_of_occupants<Guest>(stored);
  // A migration cannot tell a rude name, and the check is too slow to repeat for every room at every start.
  if (stored.at("names_checked").get<bool>()) return;
  for (auto* group : {&seating.seats, &seating.spectators}) {
    for (Occupant& occupant : *group) {
      if (occupant.player) make_name_fit_to_show(occupant, seating);
    }
  }
}

void HostDirector::after_departure(Seating& seating) const {
  seat_those_who_wait(seating);
  replace_departed_host(seating);
}

void HostDirector::tick() {
  if (room().seating().first_connected()) {
    room().clock().note_attendance();
    welcome_back();
    replace_missing_host();
  } else {
    host_missed_since_.reset();
    if (room().clock().time_unattended() >= rooms::wait_for_anybody) return room().close(LeaveReason::closed);
  }
  RankedDirector::tick();
  stall_watch().tick(wait_for_last_players);
}

bool HostDirector::is_calm() const {
  return host_of(room().seating())->link && !host_missed_since_ && !has_somebody_returned() &&
         RankedDirector::is_calm();
}

bool HostDirector::has_somebody_returned() const {
  const PlayerPtr& away = away_host_of(room().seating());
  return (away && away->link) || can_seat_somebody(room().seating());
}

void HostDirector::welcome_back() const {
  if (!has_somebody_returned()) return;
  Seating seating = room().seating();
  auto& notes = seating.notes.edit<HostNotes>();
  if (notes.away_host && notes.away_host->link) notes.host = std::exchange(notes.away_host, nullptr);
  seat_those_who_wait(seating);
  room().reseat(std::move(seating));
}

// The wait counts only while somebody else is there, so the host keeps the room when everybody drops at once.
void HostDirector::replace_missing_host() {
  if (host_of(room().seating())->link) return host_missed_since_.reset();
  const Instant now = room().services().runtime.now();
  if (!host_missed_since_) host_missed_since_ = now;
  if (now - *host_missed_since_ < wait_for_absent_host) return;
  Seating seating = room().seating();
  auto& notes = seating.notes.edit<HostNotes>();
  // A stand-in who goes away too has no claim to the room.
  if (!notes.away_host) notes.away_host = notes.host;
  notes.host = seating.first_connected();
  room().reseat(std::move(seating));
}

}  // namespace ludus::hosting
