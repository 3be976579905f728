#include <fmt/format.h>

#include "common/names/rude.hpp"
#include "protocol/refusal.hpp"
#include "server/rooms/room.hpp"

namespace ludus::rooms {

using games::Outcome;

games::SavedLevels rules_of(const std::map<int64_t, store::SavedLevel>& levels) {
  games::SavedLevels rules;
  for (const auto& [slot, level] : levels) rules[slot] = Json::parse(level.rules);
  return rules;
}

void require_not_in_a_game(const Player& player) {
  if (!player.room) return;
  const RoomState& state = player.room->working();
  if (const auto seat = state.roster->seat_of(player); seat && state.is_playing(*seat)) {
    throw Refusal("in_a_game",
                  fmt::format("You are playing in room {}. Finish or give up first.", player.room->code()));
  }
}

games::Options checked_options(const games::GameType& type, const Json& options, const Player& host,
                               const games::Library& library) {
  games::Options checked =
      type.checked(type.read(games::with_saved_level(type.description(), options, rules_of(host.levels))), library);
  if (is_rude_name(checked.json().value(Json::json_pointer("/own_level/name"), ""))) {
    throw Refusal("bad_option", "The name of that level cannot be shown to others. Save it under another name.");
  }
  return checked;
}

void Room::make_known_to(const std::string& network) {
  constexpr size_t most_networks = 256;
  if (networks_.size() < most_networks && !is_known_to(network)) networks_.push_back(network);
}

void Room::open(Roster roster) {
  attended_ = services_.runtime.wall_time();
  set_roster(std::move(roster));
  save_clock();
}

void Room::set_roster(Roster roster) { commit({.roster = std::make_shared<Roster>(std::move(roster))}); }

void Room::require_host(const Player& player) const {
  const Roster& roster = *working_.roster;
  if (roster.host.get() != &player) {
    throw Refusal("not_host", fmt::format("Only the host, {}, can do that.", roster.host_name()));
  }
}

// A copy of the roster to change, if the player is the host and the room is in that phase.
Roster Room::roster_for_host(const Player& player, Phase phase) const {
  require_host(player);
  if (working_.phase() == phase) return *working_.roster;
  if (working_.phase() == Phase::playing) throw Refusal("already_started", "The game has already started.");
  if (working_.phase() == Phase::lobby) throw Refusal("not_playing", "The game has not started yet.");
  throw Refusal(phase == Phase::lobby ? "already_started" : "not_playing",
                "The game is over. Start a rematch, or go back to the lobby.");
}

games::Events Room::withdraw_all(std::optional<Seat> giving_up) const {
  games::Events events;
  for (const Seat seat : working_.playing) {
    events.push_back(working_.game->withdraw(seat, seat == giving_up ? Outcome::gave_up : Outcome::ended));
  }
  return events;
}

// Commits a roster from which somebody has gone, and takes their seat out of the game.
void Room::depart(Roster roster, std::optional<Seat> seat, Outcome outcome, Parting parting) {
  Change change{.parting = parting};
  if (roster.is_deserted()) {
    change.events = withdraw_all(seat);
  } else if (seat && working_.is_playing(*seat)) {
    change.events.push_back(working_.game->withdraw(*seat, outcome));
  }
  change.roster = std::make_shared<Roster>(std::move(roster));
  commit(std::move(change));
}

void Room::leave(const Player& player) {
  Roster roster = *working_.roster;
  const auto seat = roster.seat_of(player);
  roster.release(player);
  depart(std::move(roster), seat, Outcome::gave_up, Parting::left);
}

void Room::remove(const Player& host, Seat seat) {
  require_host(host);
  Roster roster = *working_.roster;
  if (seat >= roster.seats.size() || roster.seats[seat].left) throw Refusal("no_such_seat", "Nobody is in that seat.");
  if (roster.seat_of(host) == seat) return leave(host);
  roster.vacate(seat);
  depart(std::move(roster), seat, Outcome::ended, Parting::removed);
}

void Room::set_options(const Player& host, const Json& options, const games::Library& with_list) {
  Roster roster = roster_for_host(host, Phase::lobby);
  roster.set_options(checked_options(roster.options.type(), options, host, with_list));
  set_roster(std::move(roster));
}

Seat Room::add_computer(const Player& host, games::Strength strength) {
  Roster roster = roster_for_host(host, Phase::lobby);
  if (!roster.options.game().has_computer_players) throw Refusal("bad_request", "This game has no computer players.");
  roster.add_computer(strength);
  set_roster(std::move(roster));
  return working_.roster->seats.size() - 1;
}

void Room::set_paused(const Player& host, bool paused) {
  Roster roster = roster_for_host(host, Phase::playing);
  roster.paused = paused;
  if (const auto seat = roster.seat_of(host);
      paused && seat && is_scored_by_time(roster) && can_gain_advantage(*seat)) {
    roster.seats[*seat].advantage = Advantage::own_pause;
  }
  set_roster(std::move(roster));
}

// A host who is still playing gives up by ending the game. Otherwise it would be a way to start again for free.
void Room::end(const Player& host) {
  commit({.events = withdraw_all(roster_for_host(host, Phase::playing).seat_of(host))});
}

std::optional<std::string> Room::remembered_reply(const Player& player, std::string_view key) const {
  for (const Change& change : pending_) {
    if (change.retry && change.retry->key == key && change.retry->player == player.id) return change.retry->reply;
  }
  return retries_.reply_to(player.id, key);
}

std::string Room::act(const Player& player, const Json& action, std::optional<std::string_view> key) {
  if (auto reply = key ? remembered_reply(player, *key) : std::nullopt) return std::move(*reply);

  const auto seat = working_.roster->seat_of(player);
  if (!seat) throw Refusal("not_playing", "You are watching this game, not playing it.");
  if (!working_.game) throw Refusal("not_playing", "The game has not started yet.");
  note_time_off_clock();
  // An action that arrives after a deadline is late, even if no tick has noticed yet.
  while (working_.is_playing(*seat) && expire_if_due()) {
  }
  if (!working_.is_playing(*seat)) throw Refusal("not_playing", "Your game is over, so that does not count.");
  if (working_.roster->paused && action.value("type", Json()) != "quit") {
    throw Refusal("paused", fmt::format("The game is paused. Wait for the {} to resume it.",
                                        working_.roster->lesson ? "teacher" : "host"));
  }

  if (working_.roster->lesson) attention_.note_try(*seat);
  games::Decision decision = working_.game->decide(*seat, action, game_time(), library());
  if (working_.roster->lesson) attention_.note_accepted(*seat);
  last_move_ = services_.runtime.wall_time();
  for (const std::string& word : decision.words.proposed) services_.words.proposals().add(word);
  Change change{.events = std::move(decision.events)};
  if (key) change.retry = {player.id, std::string(*key), decision.reply};
  commit(std::move(change));
  note_help(player, std::move(decision.could_use_reply));
  return std::move(decision.reply);
}

void Room::follow_library() {
  expire_if_due();
  if (working_.phase() != Phase::playing) return;
  games::Events events = working_.game->follow(services_.words.library());
  if (!events.empty()) commit({.events = std::move(events)});
}

const games::Game& Room::finished_game(const Player& viewer) const {
  const RoomState& state = stored_.seen_by(stored_.roster->seat_of(viewer));
  if (state.phase() != Phase::finished) throw Refusal("not_finished", "That is ready once the game is over.");
  return *state.game;
}

std::string Room::transcript(const Player& viewer) const {
  const games::Game& game = finished_game(viewer);
  const auto seat = stored_.roster->seat_of(viewer);
  std::vector<std::string> names;
  for (const Occupant& occupant : stored_.roster->seats) {
    const bool is_shown = names.size() == seat || !(occupant.is_struck || stored_.seen_by(seat).hides_standings());
    names.push_back(is_shown ? occupant.name : "");
  }
  return game.transcript(names, {.seat = seat, .sees_mistakes = !stored_.roster->lesson});
}

// The review is made by the first to ask, and shared by the rest.
std::function<std::string()> Room::reviewer(const Player& viewer) {
  const games::Game& finished = finished_game(viewer);
  std::shared_future<std::string>& review = reviews_[&finished];
  if (!review.valid()) {
    review =
        std::async(std::launch::deferred, [game = finished.clone(), words = library()] { return game->review(words); });
  }
  return [review] { return review.get(); };
}

}  // namespace ludus::rooms
