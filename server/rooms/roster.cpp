#include "server/rooms/roster.hpp"

#include <fmt/format.h>

#include <algorithm>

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
  return {.type = &games::game_named(json.at("game").get<std::string>()),
          .options = json.at("options"),
          .is_private = json.at("private"),
          .paused = json.at("paused"),
          .seats = read_occupants(json.at("seats")),
          .spectators = read_occupants(json.at("spectators")),
          .host = is_of_lesson ? nullptr : find_player(json.at("host")),
          .game_id = json.at("game_id"),
          .round = json.at("round"),
          .lesson = is_of_lesson ? std::optional(json.at("lesson").get<LessonPlace>()) : std::nullopt};
}

std::string Roster::to_text() const {
  std::string text = "{";
  append_fields(text, "game", type->info().id, "options", options, "private", is_private, "paused", paused);
  append_fields(text, "seats", JsonText{stored_form_of(seats)}, "spectators", JsonText{stored_form_of(spectators)});
  lesson ? append_fields(text, "lesson", *lesson) : append_fields(text, "host", host->id);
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

bool Roster::is_dealt_by_server() const {
  return std::ranges::none_of(type->info().deal_options, [this](const auto& name) { return options.contains(name); });
}

Json Roster::options_without_deal() const {
  Json rest = options;
  for (const std::string& name : type->info().deal_options) rest.erase(name);
  return rest;
}

bool Roster::has_name(std::string_view name, const Player* besides) const {
  const std::string folded = fold(name);
  const auto is_namesake = [&](const Occupant& other) {
    return (!besides || other.player.get() != besides) && fold(other.name) == folded;
  };
  return std::ranges::any_of(seats, is_namesake) || std::ranges::any_of(spectators, is_namesake);
}

void Roster::require_free_seat() const {
  if (game_id != 0) throw Refusal("already_started", "That game has already started. You can still watch it.");
  if (seats.size() >= type->info().max_seats) {
    throw Refusal("room_full", fmt::format("All {} seats in the room are taken. Others can watch.", seats.size()));
  }
}

void Roster::make_room_to_watch() {
  if (spectators.size() < max_spectators) return;
  const auto away = std::ranges::find_if(
      spectators, [this](const Occupant& spectator) { return !spectator.is_connected() && spectator.player != host; });
  if (away == spectators.end()) {
    throw Refusal("room_full", fmt::format("That room already has {} spectators, the most allowed.", max_spectators));
  }
  spectators.erase(away);
}

void Roster::admit(const PlayerPtr& player, bool watch) {
  // Somebody who changes between playing and watching keeps their name, and stays host.
  const Occupant* present = find(*player);
  const std::string name = present ? present->name : player->name;
  const PlayerPtr next_host = host ? host : player;
  if (present) release(*player);
  host = next_host;

  if (watch) {
    make_room_to_watch();
  } else {
    require_free_seat();
  }
  if (has_name(name, player.get())) {
    throw Refusal("name_taken", fmt::format("Somebody in that room is already called {}. Choose another name.", name));
  }
  (watch ? spectators : seats).push_back({.player = player, .name = name});
}

void Roster::add_computer(games::Strength strength) {
  require_free_seat();
  const auto level = Json(strength).get<std::string>();
  std::string name = fmt::format("Computer ({})", level);
  for (int number = 2; has_name(name, nullptr); ++number) name = fmt::format("Computer {} ({})", number, level);
  seats.push_back({.name = name, .computer = strength});
}

void Roster::release(const Player& player) {
  if (const auto seat = seat_of(player)) return vacate(*seat);
  std::erase_if(spectators, [&player](const Occupant& spectator) { return spectator.player.get() == &player; });
  replace_absent_host();
}

void Roster::vacate(Seat seat) {
  seats[seat].left = true;
  if (game_id == 0) drop_vacated_seats();
  replace_absent_host();
}

void Roster::drop_vacated_seats() {
  std::erase_if(seats, [](const Occupant& occupant) { return occupant.left; });
}

void Roster::replace_absent_host() {
  if (lesson || find(*host)) return;
  host = first_connected();
  for_each_member([this](const Occupant& member, auto) {
    if (!host) host = member.player;
  });
}

}  // namespace ludus::rooms
