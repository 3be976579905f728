#include "server/hosting/host.hpp"

#include "common/names/rude.hpp"

namespace ludus::hosting {
namespace {

Awaited<games::Event> prepare_deal(rooms::Services& services, const games::Options& options) {
  const auto work = [&lists = services.words.lists(), options,
                     library = services.words.library()](store::Database& db) {
    return options.type().preparation(options, lists.with_servers_lists(db, options.json(), library))();
  };
  return services.store.reading(work, Pool::rooms);
}

}  // namespace

void require_no_teacher_needed(const games::Options& options) {
  for (const games::OptionDescription& option : options.game().options) {
    if (option.kind != games::OptionKind::flag || option.form.value("only_in", "") != "lessons") continue;
    if (const Json value = options.json().value(option.name, Json()); value.is_null() || value == option.default_value)
      continue;
    throw Refusal("bad_option", "The option \"{option}\" needs a teacher, so it works only in a lesson.",
                  {{"option", option.name}});
  }
}

games::SavedLevels rules_of(const std::map<int64_t, store::SavedLevel>& levels) {
  games::SavedLevels rules;
  for (const auto& [slot, level] : levels) rules[slot] = Json::parse(level.rules);
  return rules;
}

// Strangers see what a host has written. Letters that spell something rude only make the room private.
void choose_options(Seating& seating, const games::GameType& type, const Json& asked, const games::Library& library) {
  const Json with_level = games::with_saved_level(type.description(), asked, rules_of(host_of(seating)->levels));
  seating.options = type.checked(type.read(with_level), library);
  require_no_teacher_needed(seating.options);
  for (const games::OptionDescription& option : type.description().options) {
    const Json value = seating.options.json().value(option.name, Json());
    if (option.kind == games::OptionKind::letters && value.is_string() && is_rude_name(value.get<std::string>())) {
      seating.notes.edit<HostNotes>().is_private = true;
    }
    if (value.is_object() && is_rude_name(value.value("name", ""))) {
      throw Refusal("bad_option", "The name of that level cannot be shown to others. Save it under another name.",
                    {{"option", option.name}});
    }
  }
}

rooms::Room& require_room(rooms::Room* room) {
  if (!room) throw Refusal("no_such_room", "You are not in a room. Create or join one first.");
  return *room;
}

Host::Host(const Player& player) : room_(require_room(player.room)), player_(player) {
  if (HostDirector::directs(room_) && host_of(room_.seating()).get() == &player) return;
  throw Refusal("not_host", "Only the host, {host}, can do that.",
                {{"host", room_.director().name_in_charge(room_.seating())}});
}

const Seating& Host::seating_in(Phase phase) const {
  const Phase now = room_.working().phase();
  if (now == phase) return room_.seating();
  if (now == Phase::playing) throw Refusal("already_started", "The game has already started.");
  if (now == Phase::lobby) throw Refusal("not_playing", "The game has not started yet.");
  throw Refusal(phase == Phase::lobby ? "already_started" : "not_playing",
                "The game is over. Start a rematch, or go back to the lobby.");
}

Seating Host::seating_after_game() const {
  Seating seating = seating_in(Phase::finished);
  for (Seat seat = 0; seat < seating.seats.size(); ++seat) {
    seating.seats[seat].totals = room_.working().totals(seat);
    seating.seats[seat].notes.edit<Guest>().advantage.reset();
  }
  seating.game_id = 0;
  seating.options = seating.options.without_secrets();
  seating.drop_vacated_seats();
  seat_those_who_wait(seating);
  return seating;
}

Seating Host::seating_to_deal(Phase from) const {
  Seating seating = from == Phase::lobby ? seating_in(from) : seating_after_game();
  if (seating.seats.empty()) throw Refusal("no_players", "Nobody has taken a seat yet.");
  director().competition().deals_in_play.require_no_copy(seating.options);
  return seating;
}

SlowRequest Host::deal(PlayerPtr player, Phase from) {
  Seating seating = Host(*player).seating_to_deal(from);
  const std::shared_ptr<rooms::Room> room = player->room->shared_from_this();
  const games::Options options = seating.options;
  words::WordBank& words = room->services().words;

  games::Event prepared;
  if (options.type().preparation(options, words.library())) {
    auto preparing = prepare_deal(room->services(), options);
    std::future<games::Event> outcome = co_await preparing;

    // The room has gone on meanwhile, and whoever is seated now plays.
    if (player->room != room.get()) throw Refusal("no_such_room", "You have left that room.");
    seating = Host(*player).seating_to_deal(from);
    if (seating.options != options) throw Refusal("bad_option", "The options have just changed. Start again.");
    prepared = outcome.get();
  }

  games::Deal dealt =
      options.type().deal(options, seating.seats.size(), words.library(), words.targets().used(), prepared);
  words.targets().mark(dealt.words);
  ++seating.round;
  seating.paused = false;
  for (Occupant& occupant : seating.seats) note_suspension(occupant, options);
  room->begin_game(std::move(seating), {std::move(dealt.event)});
}

SlowRequest Host::set_options(PlayerPtr player, Json asked) {
  auto loading = require_room(player->room).services().words.library_for_room(asked);
  std::future<games::Library> library = co_await loading;
  if (!player->link) throw Refusal("hello_first", "The connection has closed.");
  const games::Library with_list = library.get();
  Seating seating = Host(*player).seating_in(Phase::lobby);
  choose_options(seating, seating.options.type(), asked, with_list);
  player->room->reseat(std::move(seating));
}

Seat Host::add_computer(games::Strength strength) const {
  Seating seating = seating_in(Phase::lobby);
  if (!seating.options.game().has_computer_players) throw Refusal("bad_request", "This game has no computer players.");
  seat_computer(seating, strength);
  room_.reseat(std::move(seating));
  return room_.seating().seats.size() - 1;
}

void Host::remove(Seat seat) const {
  const Seating& seating = room_.seating();
  if (seat >= seating.seats.size() || seating.seats[seat].left)
    throw Refusal("no_such_seat", "Nobody is in that seat.");
  seating.seat_of(player_) == seat ? room_.leave(player_) : room_.clear_seat(seat);
}

void Host::set_paused(bool paused) const {
  Seating seating = seating_in(Phase::playing);
  seating.paused = paused;
  const auto seat = seating.seat_of(player_);
  if (paused && seat && is_scored_by_time(seating) && director().fair_play().can_gain_advantage(*seat)) {
    seating.seats[*seat].notes.edit<Guest>().advantage = Advantage::own_pause;
  }
  room_.reseat(std::move(seating));
}

// A host who is still playing gives up by ending the game. Otherwise it would be a way to start again for free.
void Host::end_game() const {
  const auto seat = seating_in(Phase::playing).seat_of(player_);
  room_.apply(room_.working().withdrawals(room_.working().playing, seat));
}

void Host::reopen() const { room_.reseat(seating_after_game()); }

}  // namespace ludus::hosting
