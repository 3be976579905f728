#include "server/hosting/guests.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/names/rude.hpp"
#include "common/text/unicode.hpp"

namespace ludus::hosting {
namespace {

bool has_name(const Seating& seating, std::string_view name, const Player* besides) {
  const std::string folded = fold(name);
  const auto is_namesake = [&](const Occupant& other) {
    return (!besides || other.player.get() != besides) && fold(other.name) == folded;
  };
  return std::ranges::any_of(seating.seats, is_namesake) || std::ranges::any_of(seating.spectators, is_namesake);
}

size_t free_seats(const Seating& seating) {
  const auto taken = static_cast<size_t>(std::ranges::count(seating.seats, false, &Occupant::left));
  const size_t most = seating.options.game().max_seats;
  return most - std::min(taken, most);
}

void require_free_seat(const Seating& seating) {
  if (seating.game_id != 0) {
    throw Refusal("already_started", "That game has already started. You can still watch it.");
  }
  if (free_seats(seating) == 0) {
    throw Refusal("room_full", "All {seats} seats in the room are taken. Others can watch.",
                  {{"seats", seating.seats.size()}});
  }
}

void make_room_to_watch(Seating& seating) {
  if (seating.spectators.size() < max_spectators) return;
  const auto away = std::ranges::find_if(seating.spectators, [&seating](const Occupant& spectator) {
    return !spectator.is_connected() && spectator.player != host_of(seating) &&
           spectator.player != away_host_of(seating);
  });
  if (away == seating.spectators.end()) {
    throw Refusal("room_full", "That room already has {limit} spectators, the most allowed.",
                  {{"limit", max_spectators}});
  }
  seating.spectators.erase(away);
}

bool is_ready_to_sit(const Occupant& spectator) { return guest(spectator).is_waiting && spectator.is_connected(); }

}  // namespace

void HostNotes::append_stored_fields(std::string& text) const {
  append_fields(text, "host", host->id, "private", is_private, "names_checked", true);
  if (away_host) append_fields(text, "away_host", away_host->id);
}

Guest::Guest(const Json& stored)
    : Contender(stored), is_renamed(stored.value("renamed", false)), is_waiting(stored.value("waiting", false)) {}

void Guest::append_stored_fields(std::string& text) const {
  Contender::append_stored_fields(text);
  if (is_renamed) append_fields(text, "renamed", true);
  if (is_waiting) append_fields(text, "waiting", true);
}

bool grants(const Seating& seating, const Player& player, Wish wish) {
  if (seating.seat_of(player)) return wish != Wish::watch;
  const Occupant* spectator = seating.find(player);
  return spectator && wish == (guest(*spectator).is_waiting ? Wish::wait : Wish::watch);
}

void admit(Seating& seating, const PlayerPtr& player, Wish wish) {
  Occupant occupant{.player = player, .name = player->name, .notes = Guest()};
  auto& notes = occupant.notes.edit<Guest>();
  // Somebody who changes between playing and watching keeps their name, and stays host.
  if (const Occupant* present = seating.find(*player)) {
    occupant.name = present->name;
    notes.is_renamed = guest(*present).is_renamed;
    seating.release(*player);
    seat_those_who_wait(seating);
  } else {
    make_name_fit_to_show(occupant, seating);
  }

  const bool sits = wish == Wish::play || (wish == Wish::wait && seating.game_id == 0 && free_seats(seating) > 0);
  sits ? require_free_seat(seating) : make_room_to_watch(seating);
  if (has_name(seating, occupant.name, player.get())) {
    throw Refusal("name_taken", "Somebody in that room is already called {name}. Choose another name.",
                  {{"name", occupant.name}});
  }
  notes.is_waiting = !sits && wish == Wish::wait;
  (sits ? seating.seats : seating.spectators).push_back(std::move(occupant));
}

void seat_computer(Seating& seating, games::Strength strength) {
  require_free_seat(seating);
  const auto level = Json(strength).get<std::string>();
  std::string name = fmt::format("Computer ({})", level);
  for (int number = 2; has_name(seating, name, nullptr); ++number)
    name = fmt::format("Computer {} ({})", number, level);
  seating.seats.push_back({.name = name, .computer = strength, .notes = Guest()});
}

void make_name_fit_to_show(Occupant& occupant, const Seating& seating) {
  std::string shown = name_in_public(occupant.name, occupant.player->id, [&](const std::string& other) {
    return has_name(seating, other, occupant.player.get());
  });
  occupant.notes.edit<Guest>().is_renamed = shown != occupant.name;
  occupant.name = std::move(shown);
}

// Those ahead count even while they are away, so that a seat that is promised is there.
bool has_seat_in_next_game(const Seating& seating, const Player& waiting) {
  size_t ahead = 0;
  for (const Occupant& spectator : seating.spectators) {
    if (spectator.player.get() == &waiting) break;
    if (guest(spectator).is_waiting) ++ahead;
  }
  return ahead < free_seats(seating);
}

bool can_seat_somebody(const Seating& seating) {
  return seating.game_id == 0 && std::ranges::any_of(seating.spectators, is_ready_to_sit) && free_seats(seating) > 0;
}

void seat_those_who_wait(Seating& seating) {
  while (can_seat_somebody(seating)) {
    const auto first = std::ranges::find_if(seating.spectators, is_ready_to_sit);
    seating.seats.emplace_back(std::move(*first)).notes.edit<Guest>().is_waiting = false;
    seating.spectators.erase(first);
  }
}

void replace_departed_host(Seating& seating) {
  auto& notes = seating.notes.edit<HostNotes>();
  if (notes.away_host && !seating.find(*notes.away_host)) notes.away_host = nullptr;
  if (seating.find(*notes.host)) return;
  notes.host = seating.first_connected();
  seating.for_each_member([&notes](const Occupant& member, auto) {
    if (!notes.host) notes.host = member.player;
  });
  if (notes.host == notes.away_host) notes.away_host = nullptr;
  seating.is_open = notes.host != nullptr;
}

}  // namespace ludus::hosting
