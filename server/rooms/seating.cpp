#include "server/rooms/seating.hpp"

#include <algorithm>

#include "server/games/catalogue.hpp"
#include "server/rooms/players.hpp"

namespace ludus::rooms {
namespace {

std::string stored_form_of(const std::vector<Occupant>& occupants) {
  std::string text = "[";
  for (const Occupant& occupant : occupants) {
    begin_item(text);
    append_fields(text += '{', "player", occupant.player ? std::optional(occupant.player->id) : std::nullopt);
    append_fields(text, "name", occupant.name, "computer", occupant.computer, "left", occupant.left);
    if (!occupant.totals.is_null()) append_fields(text, "totals", occupant.totals);
    if (occupant.is_struck) append_fields(text, "struck", true);
    occupant.notes.as().append_stored_fields(text);
    text += '}';
  }
  text += ']';
  return text;
}

std::vector<Occupant> read_occupants(const Json& stored, Players& players) {
  std::vector<Occupant> occupants;
  for (const Json& entry : stored) {
    const bool is_computer = entry.at("player").is_null();
    occupants.push_back(
        {.player = is_computer ? nullptr : players.load(entry.at("player")),
         .name = entry.at("name"),
         .computer = is_computer ? std::optional(entry.at("computer").get<games::Strength>()) : std::nullopt,
         .left = entry.at("left"),
         .is_struck = entry.value("struck", false),
         .totals = entry.value("totals", Json())});
  }
  return occupants;
}

}  // namespace

Seating Seating::read(const Json& stored, Players& players) {
  const Json& game = stored.at("game");
  return {.director = stored.at("director"),
          .options =
              game.is_null() ? games::Options() : games::game_named(game.get<std::string>()).read(stored.at("options")),
          .is_open = true,
          .paused = stored.at("paused"),
          .seats = read_occupants(stored.at("seats"), players),
          .spectators = read_occupants(stored.at("spectators"), players),
          .game_id = stored.at("game_id"),
          .round = stored.at("round")};
}

std::string Seating::to_text() const {
  std::string text = "{";
  append_fields(text, "director", director, "game", options ? std::optional(options.game().id) : std::nullopt);
  if (options) append_fields(text, "options", options.json());
  append_fields(text, "seats", JsonText{stored_form_of(seats)}, "spectators", JsonText{stored_form_of(spectators)});
  append_fields(text, "paused", paused, "game_id", game_id, "round", round);
  notes.as().append_stored_fields(text);
  text += '}';
  return text;
}

std::optional<Seat> Seating::seat_of(const Player& player) const {
  for (Seat seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat].player.get() == &player && !seats[seat].left) return seat;
  }
  return std::nullopt;
}

const Occupant* Seating::find(const Player& player) const {
  const Occupant* found = nullptr;
  for_each_member([&](const Occupant& member, auto) {
    if (member.player.get() == &player) found = &member;
  });
  return found;
}

PlayerPtr Seating::first_connected() const {
  for (const auto* group : {&seats, &spectators}) {
    const auto found = std::ranges::find_if(*group, &Occupant::is_connected);
    if (found != group->end()) return found->player;
  }
  return nullptr;
}

size_t Seating::connected() const {
  return static_cast<size_t>(std::ranges::count_if(seats, &Occupant::is_connected) +
                             std::ranges::count_if(spectators, &Occupant::is_connected));
}

bool Seating::is_big() const { return seats.size() + spectators.size() > largest_small_room; }

void Seating::release(const Player& player) {
  if (const auto seat = seat_of(player)) return vacate(*seat);
  std::erase_if(spectators, [&player](const Occupant& spectator) { return spectator.player.get() == &player; });
}

void Seating::vacate(Seat seat) {
  seats[seat].left = true;
  if (game_id == 0) drop_vacated_seats();
}

void Seating::drop_vacated_seats() {
  std::erase_if(seats, [](const Occupant& occupant) { return occupant.left; });
}

}  // namespace ludus::rooms
