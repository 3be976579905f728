#include "server/rooms/views.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::rooms {
namespace {

Json shown_options(const RoomState& state) {
  const Roster& roster = *state.roster;
  return roster.type->with_defaults(state.phase() == Phase::finished ? roster.options : roster.options_without_deal(),
                                    roster.seats.size());
}

Json shown_seats(const Roster& roster) {
  Json seats = Json::array();
  for (const Occupant& occupant : roster.seats) {
    seats.push_back({{"name", occupant.name},
                     {"connected", occupant.computer ? !occupant.left : occupant.is_connected()},
                     {"computer", value_or_null(occupant.computer)},
                     {"left", occupant.left}});
  }
  return seats;
}

// Lower is better: those who finished, by score; those still playing; those who were stopped; those who gave up.
std::pair<int, int64_t> standing_of(const std::optional<games::Result>& result, const games::Board& board) {
  if (!result) return {1, 0};
  if (result->outcome == games::Outcome::finished) return {0, board.sort_key(result->score)};
  return {result->outcome == games::Outcome::ended ? 2 : 3, 0};
}

Json shown_results(const RoomState& state, const store::BoardRanks& board_ranks) {
  Json results = Json::array();
  if (!state.game) return results;
  const games::Board& board = state.roster->type->board(state.roster->options);
  std::vector<std::pair<std::pair<int, int64_t>, Seat>> order;
  order.reserve(state.roster->seats.size());
  for (Seat seat = 0; seat < state.roster->seats.size(); ++seat) {
    order.emplace_back(standing_of(state.game->result(seat), board), seat);
  }
  std::ranges::sort(order);
  for (const auto& [standing, seat] : order) {
    const auto result = state.game->result(seat);
    if (!result) continue;
    const auto better = std::ranges::lower_bound(order, std::pair(standing, Seat{0})) - order.begin();
    results.push_back({{"seat", seat},
                       {"score", result->score},
                       {"rank", better + 1},
                       {"outcome", result->outcome},
                       {"play_ms", result->play_time.count()},
                       {"ranked", !state.why_unranked(seat)},
                       {"board", board.id},
                       {"board_rank", board_ranks.contains(seat) ? Json(board_ranks.at(seat)) : Json()}});
  }
  return results;
}

// The fields that a view and a summary share.
Json outline_of(const std::string& code, const RoomState& state) {
  const Roster& roster = *state.roster;
  return {{"code", code},
          {"game", roster.type->info().id},
          {"phase", state.phase()},
          {"options", shown_options(state)},
          {"host_name", roster.find(*roster.host)->name},
          {"max_seats", roster.type->info().max_seats}};
}

}  // namespace

Views::Views(const std::string& code, const RoomState& state, const store::BoardRanks& board_ranks, Json clock)
    : state_(state), view_(outline_of(code, state)) {
  const Roster& roster = *state.roster;
  view_["round"] = roster.round;
  view_["private"] = roster.is_private;
  view_["fixed_deal"] = !roster.is_dealt_by_server();
  view_["host"] = value_or_null(roster.seat_of(*roster.host));
  view_["seats"] = shown_seats(roster);
  view_["spectators"] = Json::array();
  for (const Occupant& spectator : roster.spectators) view_["spectators"].push_back(spectator.name);
  view_["paused"] = roster.paused && state.phase() == Phase::playing;
  view_["clock"] = std::move(clock);
  view_["state"] = state.game ? state.game->shared_view() : Json::object();
  view_["results"] = shown_results(state, board_ranks);
}

std::string Views::text_for(const Player& viewer, std::optional<Seat> seat) {
  const auto why_unranked = state_.why_unranked(seat);
  view_["you"] = value_or_null(seat);
  view_["hosting"] = state_.roster->host.get() == &viewer;
  view_["ranked"] = !why_unranked;
  view_["unranked_reason"] = value_or_null(why_unranked);

  // The viewer's own part goes in only for the moment, to spare a copy of the shared part.
  const Json own = seat && state_.game ? state_.game->own_view(*seat) : Json::object();
  view_["state"].update(own);
  std::string text = to_text(view_);
  for (const auto& field : own.items()) view_["state"].erase(field.key());
  return text;
}

Json game_view(const games::Game& game, Seat seat) {
  Json view = game.shared_view();
  view.update(game.own_view(seat));
  return view;
}

Json summary_of(const std::string& code, const RoomState& state) {
  Json summary = outline_of(code, state);
  summary["players"] = state.roster->seats.size();
  summary["connected"] = std::ranges::count_if(state.roster->seats, &Occupant::is_connected) +
                         std::ranges::count_if(state.roster->spectators, &Occupant::is_connected);
  return summary;
}

void push_view(Player& player, std::string_view code, std::string_view view) {
  player.link->push(fmt::format(R"({{"type":"view","room":"{}","seq":{},"view":{}}})", code, ++player.last_seq, view));
}

void push_patch(Player& player, std::string_view code, std::string_view operations) {
  player.link->push(
      fmt::format(R"({{"type":"patch","room":"{}","seq":{},"ops":[{}]}})", code, ++player.last_seq, operations));
}

void push_parting(Player& player, std::string_view code, Parting parting) {
  const char* message = "You have left the room.";
  if (parting == Parting::removed) message = "The host has removed you from the room.";
  if (parting == Parting::closed) message = "The room has been closed.";
  player.link->push(to_text({{"type", "left"}, {"room", code}, {"reason", parting}, {"message", message}}));
}

}  // namespace ludus::rooms
