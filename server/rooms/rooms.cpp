#include "server/rooms/rooms.hpp"

#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/room_code.hpp"

namespace ludus::rooms {
namespace {

store::StorageError damage_in(const store::RoomRow& row, std::string_view cause) {
  return store::StorageError{fmt::format("room {} is damaged: {}", excerpt(row.code), printable(cause))};
}

}  // namespace

Rooms::Rooms(Runtime& runtime, store::Store& store, words::WordBank& words)
    : players_(runtime, store),
      services_{runtime, store, players_, words, store::load_last_ids(store.database())},
      last_save_(runtime.now()) {
  auto moves = store::load_journal_by_game(store.database());
  for (const store::RoomRow& row : store::load_rooms(store.database())) {
    try {
      const Json seating = Json::parse(row.seating);
      unrestored_.emplace(seating.at("director"), Unrestored{row, seating, std::move(moves[seating.at("game_id")])});
    } catch (const std::exception& error) {
      throw damage_in(row, error.what());
    }
  }
}

void Rooms::restore(const std::string& director, const MakeDirector& make_director) {
  while (const auto stored = unrestored_.extract(director)) {
    const auto& [row, seating, moves] = stored.mapped();
    try {
      add(row.code, make_director).restore(row, seating, moves);
    } catch (const std::exception& error) {
      throw damage_in(row, error.what());
    }
  }
}

void Rooms::require_all_restored() const {
  if (!unrestored_.empty()) throw damage_in(unrestored_.begin()->second.row, "its director is unknown");
}

Room* Rooms::find(std::string_view code) const {
  const auto found = by_key_.find(ascii_upper(trim(code)));
  return found == by_key_.end() ? nullptr : found->second.get();
}

std::string Rooms::unused_code() const {
  Random random = Random::unpredictable();
  return new_room_code(random, [this](const std::string& taken) { return by_key_.contains(taken); });
}

Room& Rooms::add(const std::string& key, const MakeDirector& make_director) {
  return *(by_key_[key] = std::make_shared<Room>(services_, key, make_director));
}

bool Rooms::is_known_to(const std::string& code, const std::string& network) const {
  const auto networks = networks_by_code_.find(code);
  return networks != networks_by_code_.end() && std::ranges::count(networks->second, network) > 0;
}

void Rooms::make_known_to(const std::string& code, const std::string& network) {
  constexpr size_t most_networks = 256;
  if (!by_key_.contains(code) || is_known_to(code, network)) return;
  if (auto& networks = networks_by_code_[code]; networks.size() < most_networks) networks.push_back(network);
}

void Rooms::rule_on(const std::string& word, bool is_approved) {
  services_.words.proposals().rule(word, is_approved);
  for (const auto& [key, room] : by_key_) room->follow_words();
}

void Rooms::tick() {
  const Instant now = services_.runtime.now();
  // A room's clock stands still while nothing can be saved.
  const bool ticks_all = !std::exchange(was_healthy_, services_.store.is_healthy()) || !services_.store.is_healthy();
  for (auto entry = by_key_.begin(); entry != by_key_.end();) {
    Room& room = *entry->second;
    const bool is_due = ticks_all || room.needs_tick(now);
    if (is_due) room.tick();
    const bool is_gone = is_due && room.journal().is_settled() && !room.seating().is_open;
    if (is_gone) networks_by_code_.erase(entry->first);
    entry = is_gone ? by_key_.erase(entry) : std::next(entry);
  }

  if (services_.runtime.now() - last_save_ < clock_save_interval) return;
  last_save_ = services_.runtime.now();
  services_.store.check_recovery();
  save_clocks();
  players_.forget_idle();
}

void Rooms::resend_clocks() {
  for (const auto& [key, room] : by_key_) {
    if (room->clock().is_running()) room->audience().send_clock();
  }
}

void Rooms::save_clocks() {
  for (const auto& [key, room] : by_key_) room->clock().save();
}

}  // namespace ludus::rooms
