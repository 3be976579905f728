#include "server/rooms/rooms.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/games/catalogue.hpp"
#include "server/rooms/room_code.hpp"
#include "server/rooms/views.hpp"

namespace ludus::rooms {

Rooms::Rooms(Runtime& runtime, store::Store& store, words::WordBank& words, const RoomSettings& settings)
    : players_(runtime, store),
      top_tens_(store),
      services_{runtime, store, players_, words, top_tens_, boards_in_play_, store::load_last_ids(store.database())},
      max_rooms_(settings.max_rooms),
      last_save_(runtime.now()) {
  const auto journal = store::load_journal_by_game(store.database());
  for (const store::RoomRow& row : store::load_rooms(store.database())) {
    try {
      add(row.code).restore(row, journal);
    } catch (const std::exception& error) {
      throw store::StorageError(fmt::format("room {} is damaged: {}", excerpt(row.code), printable(error.what())));
    }
  }
}

Room* Rooms::find(std::string_view code) const {
  const auto found = by_code_.find(ascii_upper(trim(code)));
  return found == by_code_.end() ? nullptr : found->second.get();
}

std::string Rooms::unused_code() const {
  Random random = Random::unpredictable();
  return new_room_code(random, [this](const std::string& taken) { return by_code_.contains(taken); });
}

Room& Rooms::add(const std::string& key) { return *(by_code_[key] = std::make_shared<Room>(services_, key)); }

Room& Rooms::create(const PlayerPtr& player, const NewRoom& request, const games::Library& with_list) {
  require_not_in_a_game(*player);
  const games::GameType& type = games::game_named(request.game);
  Roster roster{.is_private = request.is_private};
  roster.set_options(checked_options(type, request.options, *player, with_list));
  roster.admit(player, request.watch ? Wish::watch : Wish::play);
  if (by_code_.size() >= max_rooms_ && !close_an_abandoned_room()) {
    throw Refusal("server_full", fmt::format("The server has its limit of {}. Join one, or try later.",
                                             count_of(static_cast<int64_t>(max_rooms_), "room")));
  }
  const std::string code = unused_code();

  if (player->room) player->room->leave(*player);
  Room& room = add(code);
  room.open(std::move(roster));
  return room;
}

// Or whoever opened every room and went away would keep everybody out for a day. Their rooms have had the least play.
bool Rooms::close_an_abandoned_room() {
  Room* least = nullptr;
  GameTime least_play = GameTime::max();
  for (const auto& [code, room] : by_code_) {
    const GameTime play = room->play_at_stake_if_abandoned().value_or(GameTime::max());
    if (play >= least_play) continue;
    least = room.get();
    least_play = play;
  }
  if (least) least->close(Parting::closed);
  return least != nullptr;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes a room that this object owns
Room& Rooms::join(const PlayerPtr& player, std::string_view code, Wish wish) {
  Room* found = find(code);
  if (!found || !found->working().roster->host) {
    throw Refusal("no_such_room", fmt::format("There is no room \"{}\". Check the code.", ascii_upper(excerpt(code))));
  }
  Room& room = *found;
  Roster roster = *room.working().roster;
  const bool is_own_room = player->room == &room;
  if (is_own_room && roster.grants(*player, wish)) {
    // Already there, as after a reply that was lost.
    if (player->shown_room == &room) room.resend_view(*player);
    return room;
  }
  require_not_in_a_game(*player);
  roster.admit(player, wish);

  if (player->room && !is_own_room) player->room->leave(*player);
  room.set_roster(std::move(roster));
  return room;
}

void Rooms::rule_on(const std::string& word, bool is_approved) {
  services_.words.proposals().rule(word, is_approved);
  for (const auto& [code, room] : by_code_) room->follow_library();
}

Json Rooms::list(Json summaries) const {
  std::vector<const Room*> listed;
  for (const auto& [code, room] : by_code_) {
    const Roster& roster = *room->stored().roster;
    if (!roster.is_deserted() && !roster.is_private) listed.push_back(room.get());
  }
  const auto shown_end = listed.begin() + std::min<ptrdiff_t>(std::ssize(listed), max_listed_rooms);
  std::ranges::partial_sort(listed, shown_end, {}, [](const Room* room) {
    return std::tuple(!room->stored().roster->first_connected(), room->stored().phase(),
                      std::string_view(room->code()));
  });
  for (const Room* room : std::span(listed.begin(), shown_end))
    summaries.push_back(summary_of(room->code(), room->stored()));
  return summaries;
}

void Rooms::tick() {
  const Instant now = services_.runtime.now();
  // A room's clock stands still while nothing can be saved.
  const bool ticks_all = !std::exchange(was_healthy_, services_.store.is_healthy()) || !services_.store.is_healthy();
  for (auto entry = by_code_.begin(); entry != by_code_.end();) {
    Room& room = *entry->second;
    const bool is_due = ticks_all || room.needs_tick(now);
    if (is_due) room.tick();
    entry = is_due && room.is_gone() ? by_code_.erase(entry) : std::next(entry);
  }

  if (services_.runtime.now() - last_save_ < clock_save_interval) return;
  last_save_ = services_.runtime.now();
  services_.store.check_recovery();
  save_clocks();
  if (services_.store.is_healthy()) keep_games_within(max_game_bytes);
  players_.forget_idle();
}

void Rooms::keep_games_within(size_t bytes) {
  const auto counts = [](const Room& room) { return room.working().roster->host != nullptr; };
  size_t total = 0;
  for (const auto& [code, room] : by_code_) total += counts(*room) ? room->game_bytes() : 0;
  if (total <= bytes) return;

  std::multimap<size_t, Room*, std::greater<>> by_share;
  for (const auto& [code, room] : by_code_) {
    if (counts(*room)) by_share.emplace(room->game_bytes() / (1 + room->working().roster->connected()), room.get());
  }
  size_t closed = 0;
  for (auto next = by_share.begin(); total > bytes; ++next, ++closed) {
    total -= next->second->game_bytes();
    next->second->close(Parting::closed);
  }
  spdlog::warn("The games outside lessons took more than their limit of {} MiB, so {} had to close.", bytes >> 20U,
               count_of(static_cast<int64_t>(closed), "room"));
}

void Rooms::resend_clocks() {
  for (const auto& [code, room] : by_code_) room->resend_clock();
}

void Rooms::save_clocks() {
  for (const auto& [code, room] : by_code_) room->save_clock();
}

}  // namespace ludus::rooms
