#include "server/hosting/ranking.hpp"

#include <fmt/format.h>

namespace ludus::hosting {
namespace {

std::string describe(Advantage advantage) {
  if (advantage == Advantage::own_pause) return "You paused the game.";
  if (advantage == Advantage::help) return "Somebody on your network took help, or saw an answer, that you could use.";
  return fmt::format("The clock stood still for more than {} seconds.", free_time_off_clock.count());
}

bool is_suspended_from(const Occupant& occupant, const games::Options& options) {
  return occupant.player && occupant.player->suspended_boards.contains(options.board().id);
}

}  // namespace

Contender::Contender(const Json& stored)
    : is_suspended(stored.at("suspended")), has_seen_deal(stored.value("seen_deal", false)) {
  if (stored.contains("advantage")) advantage = stored.at("advantage").get<Advantage>();
}

void Contender::append_stored_fields(std::string& text) const {
  append_fields(text, "suspended", is_suspended);
  if (has_seen_deal) append_fields(text, "seen_deal", true);
  if (advantage) append_fields(text, "advantage", *advantage);
}

void note_suspension(Occupant& occupant, const games::Options& options) {
  occupant.notes.edit<Contender>().is_suspended = is_suspended_from(occupant, options);
}

std::optional<std::string> why_unranked(const RoomState& latest, std::optional<Seat> seat) {
  const RoomState& state = latest.seen_by({});
  const Seating& seating = *state.seating;
  if (seating.options.why_unranked() || !seat) return seating.options.why_unranked();
  const Occupant& occupant = seating.seats[*seat];
  const auto& notes = occupant.notes.as<Contender>();
  if (occupant.computer) return "Computer players are not ranked.";
  const auto result = state.game ? state.game->result(*seat) : std::nullopt;
  if (result && result->outcome == games::Outcome::gave_up) return "You gave up.";
  if (result && result->outcome == games::Outcome::ended) return "The game was ended before you finished.";
  if (result && state.game->progress(*seat).done == 0) return "You scored nothing.";
  if (notes.advantage && is_scored_by_time(seating)) return describe(*notes.advantage);
  if (notes.has_seen_deal) return "You started this game a second time.";
  if (state.game && state.timing.had_time_added(*seat)) return "Time was added.";
  if (auto reason = state.game ? state.game->why_unranked(*seat) : std::nullopt) return reason;
  if (!(state.game ? notes.is_suspended : is_suspended_from(occupant, seating.options))) return std::nullopt;
  return result ? "You gave up an earlier game, so this one did not count. Your next one will."
                : "You gave up an earlier game. Finish this one to be ranked again.";
}

}  // namespace ludus::hosting
