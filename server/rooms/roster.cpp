#include "server/rooms/roster.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/names/rude.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/games/catalogue.hpp"

namespace ludus::rooms {
namespace {

std::string stored_form_of(const std::vector<Occupant>& occupants) {
  std::string text = "[";
  for (const Occupant& occupant : occupants) {
    begin_item(text);
    append_fields(text += '{', "player", occupant.player ? std::optional(occupant.player->id) : std::nullopt);
    append_fields(text, "name", occupant.name, "computer", occupant.computer);
    append_fields(text, "left", occupant.left, "suspended", occupant.suspended);
    if (!occupant.totals.is_null()) append_fields(text, "totals", occupant.totals);
    if (!occupant.pupil.empty()) append_fields(text, "pupil", occupant.pupil, "seen_deal", occupant.has_seen_deal);
    if (occupant.is_struck) append_fields(text, "struck", true);
    if (occupant.advantage) append_fields(text, "advantage", *occupant.advantage);
    if (occupant.is_renamed) append_fields(text, "renamed", true);
    if (occupant.is_waiting) append_fields(text, "waiting", true);
    if (occupant.is_away_host) append_fields(text, "away_host", true);
    text += '}';
  }
  text += ']';
  return text;
}

}  // namespace

Roster Roster::parse(const std::string& text, const std::function<PlayerPtr(const std::string& id)>& find_player) {
  const auto read_occupants = [&find_player](const Json& list) {
    std::vector<Occupant> occupants;
    for (const Json& entry : list) {
      Occupant occupant{.name = entry.at("name"),
                        .left = entry.at("left"),
                        .suspended = entry.at("suspended"),
                        .totals = entry.value("totals", Json()),
                        .pupil = entry.value("pupil", ""),
                        .has_seen_deal = entry.value("seen_deal", false),
                        .is_struck = entry.value("struck", false)};
      if (entry.contains("advantage")) occupant.advantage = entry.at("advantage").get<Advantage>();
      occupant.is_renamed = entry.value("renamed", false);
      occupant.is_waiting = entry.value("waiting", false);
      occupant.is_away_host = entry.value("away_host", false);
      if (entry.at("player").is_null()) {
        occupant.computer = entry.at("computer").get<games::Strength>();
      } else {
        occupant.player = find_player(entry.at("player"));
      }
      occupants.push_back(std::move(occupant));
    }
    return occupants;
  };
  const Json json = Json::parse(text);
  const bool is_of_lesson = json.contains("lesson");
  Roster roster{.options = games::game_named(json.at("game").get<std::string>()).read(json.at("options")),
                .is_private = json.at("private"),
                .paused = json.at("paused"),
                .seats = read_occupants(json.at("seats")),
                .spectators = read_occupants(json.at("spectators")),
                .host = is_of_lesson ? nullptr : find_player(json.at("host")),
                .game_id = json.at("game_id"),
                .round = json.at("round"),
                .lesson = is_of_lesson ? std::optional(json.at("lesson").get<LessonPlace>()) : std::nullopt};
  // The check is too slow to repeat for every room at every start.
  if (!is_of_lesson && !json.contains("names_checked")) roster.replace_rude_names();
  return roster;
}

std::string Roster::to_text() const {
  std::string text = "{";
  append_fields(text, "game", options.game().id, "options", options.json(), "private", is_private, "paused", paused);
  append_fields(text, "seats", JsonText{stored_form_of(seats)}, "spectators", JsonText{stored_form_of(spectators)});
  lesson ? append_fields(text, "lesson", *lesson) : append_fields(text, "host", host->id, "names_checked", true);
  append_fields(text, "game_id", game_id, "round", round);
  text += '}';
  return text;
}

std::optional<Seat> Roster::seat_of(const Player& player) const {
  for (Seat seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat].player.get() == &player && !seats[seat].left) return seat;
  }
  return std::nullopt;
}

const Occupant* Roster::find(const Player& player) const {
  const Occupant* found = nullptr;
  for_each_member([&](const Occupant& member, auto) {
    if (member.player.get() == &player) found = &member;
  });
  return found;
}

PlayerPtr Roster::first_connected() const {
  for (const auto* group : {&seats, &spectators}) {
    const auto found = std::ranges::find_if(*group, &Occupant::is_connected);
    if (found != group->end()) return found->player;
  }
  return nullptr;
}

size_t Roster::connected() const {
  return static_cast<size_t>(std::ranges::count_if(seats, &Occupant::is_connected) +
                             std::ranges::count_if(spectators, &Occupant::is_connected));
}

void Roster::set_options(games::Options checked) {
  options = std::move(checked);
  if (options.json().contains("board") && is_rude_name(options.json().value("board", ""))) is_private = true;
}

bool Roster::has_name(std::string_view name, const Player* besides) const {
  const std::string folded = fold(name);
  const auto is_namesake = [&](const Occupant& other) {
    return (!besides || other.player.get() != besides) && fold(other.name) == folded;
  };
  return std::ranges::any_of(seats, is_namesake) || std::ranges::any_of(spectators, is_namesake);
}

Occupant Roster::newcomer(const PlayerPtr& player, const std::string& name) const {
  std::string shown =
      name_in_public(name, player->id, [&](const auto& other) { return has_name(other, player.get()); });
  const bool is_renamed = shown != name;
  return {.player = player, .name = std::move(shown), .is_renamed = is_renamed};
}

void Roster::replace_rude_names() {
  for (auto* group : {&seats, &spectators}) {
    for (Occupant& occupant : *group) {
      if (!occupant.player) continue;
      const Occupant checked = newcomer(occupant.player, occupant.name);
      occupant.name = checked.name;
      occupant.is_renamed = checked.is_renamed;
    }
  }
}

void Roster::require_free_seat() const {
  if (game_id != 0) throw Refusal("already_started", "That game has already started. You can still watch it.");
  if (seats.size() >= options.game().max_seats) {
    throw Refusal("room_full", fmt::format("All {} seats in the room are taken. Others can watch.", seats.size()));
  }
}

void Roster::make_room_to_watch() {
  if (spectators.size() < max_spectators) return;
  const auto away = std::ranges::find_if(spectators, [this](const Occupant& spectator) {
    return !spectator.is_connected() && spectator.player != host && !spectator.is_away_host;
  });
  if (away == spectators.end()) {
    throw Refusal("room_full", fmt::format("That room already has {} spectators, the most allowed.", max_spectators));
  }
  spectators.erase(away);
}

bool Roster::grants(const Player& player, Wish wish) const {
  if (seat_of(player)) return wish != Wish::watch;
  const Occupant* spectator = find(player);
  return spectator && wish == (spectator->is_waiting ? Wish::wait : Wish::watch);
}

void Roster::admit(const PlayerPtr& player, Wish wish) {
  // Somebody who changes between playing and watching keeps their name, and stays host.
  const Occupant* present = find(*player);
  Occupant occupant = present ? Occupant{.player = player,
                                         .name = present->name,
                                         .is_renamed = present->is_renamed,
                                         .is_away_host = present->is_away_host}
                              : newcomer(player, player->name);
  if (!host) host = player;
  if (present) remove(*player);

  const bool sits = wish == Wish::play || (wish == Wish::wait && game_id == 0 && free_seats() > 0);
  sits ? require_free_seat() : make_room_to_watch();
  if (has_name(occupant.name, player.get())) {
    throw Refusal("name_taken",
                  fmt::format("Somebody in that room is already called {}. Choose another name.", occupant.name));
  }
  occupant.is_waiting = !sits && wish == Wish::wait;
  (sits ? seats : spectators).push_back(std::move(occupant));
}

void Roster::add_computer(games::Strength strength) {
  require_free_seat();
  const auto level = Json(strength).get<std::string>();
  std::string name = fmt::format("Computer ({})", level);
  for (int number = 2; has_name(name, nullptr); ++number) name = fmt::format("Computer {} ({})", number, level);
  seats.push_back({.name = name, .computer = strength});
}

void Roster::release(const Player& player) {
  remove(player);
  replace_absent_host();
}

void Roster::vacate(Seat seat) {
  free_seat(seat);
  replace_absent_host();
}

void Roster::remove(const Player& player) {
  if (const auto seat = seat_of(player)) return free_seat(*seat);
  std::erase_if(spectators, [&player](const Occupant& spectator) { return spectator.player.get() == &player; });
}

void Roster::free_seat(Seat seat) {
  seats[seat].left = true;
  if (game_id != 0) return;
  drop_vacated_seats();
  seat_those_who_wait();
}

void Roster::drop_vacated_seats() {
  std::erase_if(seats, [](const Occupant& occupant) { return occupant.left; });
}

}  // namespace ludus::rooms
