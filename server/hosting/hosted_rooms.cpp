#include "server/hosting/hosted_rooms.hpp"

#include <spdlog/spdlog.h>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/games/catalogue.hpp"

namespace ludus::hosting {

using rooms::Room;

Json summary_of(const Room& room, const Seating& seating, const games::Options& options, Phase phase) {
  std::string text = "{";
  append_fields(text, "code", room.code(), "phase", phase, "host_name", room.director().name_in_charge(seating));
  rooms::append_game_fields(text, options, seating.seats.size());
  append_fields(text, "max_seats", options.game().max_seats);
  append_fields(text, "players", seating.seats.size(), "connected", seating.connected());
  return Json::parse(text += '}');
}

HostedRooms::HostedRooms(rooms::Rooms& rooms, const RoomSettings& settings)
    : rooms_(rooms),
      competition_{TopTens(rooms.services().store)},
      make_director_([this](Room& room) { return std::make_unique<HostDirector>(room, competition_); }),
      max_rooms_(settings.max_rooms),
      last_weighed_(rooms.services().runtime.now()) {
  rooms.restore(HostDirector::name, make_director_);
}

SlowRequest HostedRooms::create(PlayerPtr player, NewRoom request) {
  auto loading = rooms_.services().words.library_for_room(request.options);
  std::future<games::Library> library = co_await loading;
  if (!player->link) throw Refusal("hello_first", "The connection has closed.");
  const games::Library with_list = library.get();
  rooms::require_not_in_a_game(*player);

  HostNotes notes;
  notes.host = player;
  notes.is_private = request.is_private;
  Seating seating{.director = HostDirector::name, .is_open = true, .notes = std::move(notes)};
  choose_options(seating, games::game_named(request.game), request.options, with_list);
  admit(seating, player, request.watch ? Wish::watch : Wish::play);
  if (rooms_.count() >= max_rooms_ && !close_an_abandoned_room()) {
    throw Refusal("server_full",
                  max_rooms_ == 1 ? "The server has its limit of {limit} room. Join one, or try later."
                                  : "The server has its limit of {limit} rooms. Join one, or try later.",
                  {{"limit", max_rooms_}});
  }

  if (player->room) player->room->leave(*player);
  Room& room = rooms_.add(rooms_.unused_code(), make_director_);
  room.reseat(std::move(seating));
  room.clock().save();
}

Room& HostedRooms::join(const PlayerPtr& player, std::string_view code, Wish wish) const {
  Room* room = rooms_.find(code);
  if (!room || !HostDirector::directs(*room)) {
    throw Refusal("no_such_room", "There is no room \"{room}\". Check the code.",
                  {{"room", ascii_upper(excerpt(code))}});
  }
  // The player may be there already, as after a reply that was lost.
  if (player->room == room && grants(room->seating(), *player, wish)) {
    if (player->shown_room == room) room->audience().send_view(*player);
    return *room;
  }
  rooms::require_not_in_a_game(*player);
  Seating seating = room->seating();
  admit(seating, player, wish);

  if (player->room && player->room != room) player->room->leave(*player);
  room->reseat(std::move(seating));
  return *room;
}

Json HostedRooms::list(Json summaries) const {
  std::vector<const Room*> listed;
  for (const auto& [key, room] : rooms_.all()) {
    const Seating& seating = *room->stored().seating;
    const bool is_hosted = seating.is_open && seating.director == HostDirector::name;
    if (is_hosted && !seating.notes.as<HostNotes>().is_private) listed.push_back(room.get());
  }
  const auto shown_end = listed.begin() + std::min<ptrdiff_t>(std::ssize(listed), max_listed_rooms);
  std::ranges::partial_sort(listed, shown_end, {}, [](const Room* room) {
    return std::tuple(!room->stored().seating->first_connected(), room->stored().phase(),
                      std::string_view(room->code()));
  });
  for (const Room* room : std::span(listed.begin(), shown_end)) {
    const RoomState& state = room->stored();
    summaries.push_back(summary_of(*room, *state.seating, state.seating->options, state.phase()));
  }
  return summaries;
}

std::vector<Room*> HostedRooms::open_rooms() const {
  std::vector<Room*> open;
  for (const auto& [key, room] : rooms_.all()) {
    if (HostDirector::directs(*room)) open.push_back(room.get());
  }
  return open;
}

// Whoever opens every room and goes away must not keep everybody out for a day. Their rooms have had the least play.
bool HostedRooms::close_an_abandoned_room() const {
  std::vector<Room*> abandoned = open_rooms();
  std::erase_if(abandoned, [](const Room* room) {
    return room->seating().first_connected() || room->clock().time_unattended() < wait_for_last_players;
  });
  if (abandoned.empty()) return false;
  const auto play_at_stake = [](const Room* room) {
    return room->working().phase() == Phase::playing ? room->clock().game_time() : GameTime();
  };
  std::ranges::min(abandoned, {}, play_at_stake)->close(LeaveReason::closed);
  return true;
}

void HostedRooms::tick() {
  const Instant now = rooms_.services().runtime.now();
  if (now - last_weighed_ < rooms::clock_save_interval || !rooms_.services().store.is_healthy()) return;
  last_weighed_ = now;
  keep_games_within(max_game_bytes);
}

void HostedRooms::keep_games_within(size_t bytes) const {
  std::vector<Room*> open = open_rooms();
  size_t total = 0;
  for (const Room* room : open) total += room->journal().game_bytes();
  if (total <= bytes) return;

  std::ranges::sort(open, std::greater(),
                    [](const Room* room) { return room->journal().game_bytes() / (1 + room->seating().connected()); });
  size_t closed = 0;
  for (; total > bytes; ++closed) {
    total -= open[closed]->journal().game_bytes();
    open[closed]->close(LeaveReason::closed);
  }
  spdlog::warn("The games outside lessons took more than their limit of {} MiB, so {} had to close.", bytes >> 20U,
               count_of(static_cast<int64_t>(closed), "room"));
}

}  // namespace ludus::hosting
