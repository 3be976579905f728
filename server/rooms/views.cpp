#include "server/rooms/views.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::rooms {
namespace {

Json shown_options(const RoomState& state) {
  const Roster& roster = *state.roster;
  Json options = state.phase() == Phase::finished ? roster.options : roster.options_without_deal();
  for (const std::string& name : roster.type->info().options_shown_in_play) {
    if (state.game && !state.is_paused() && roster.options.contains(name)) options[name] = roster.options.at(name);
  }
  return roster.type->with_defaults(options, roster.seats.size());
}

Json shown_seats(const RoomState& state) {
  Json seats = Json::array();
  for (const Occupant& occupant : state.roster->seats) {
    Json totals = state.totals(seats.size());
    seats.push_back({{"name", occupant.name},
                     {"connected", occupant.computer ? !occupant.left : occupant.is_connected()},
                     {"computer", value_or_null(occupant.computer)},
                     {"left", occupant.left}});
    if (!totals.is_null()) seats.back()["totals"] = std::move(totals);
  }
  return seats;
}

// Lower is better: those who finished, by score; those still playing; those who were stopped; those who gave up.
// Points that were won before a stop still count. A number of tries says nothing if it did not reach the goal.
std::pair<int, int64_t> standing_of(const std::optional<games::Result>& result, const games::Board& board) {
  if (!result) return {1, 0};
  if (result->outcome == games::Outcome::gave_up) return {3, 0};
  if (result->outcome == games::Outcome::ended && board.low_wins) return {2, 0};
  return {0, board.sort_key(result->score)};
}

// The results of those seats that have one, ranked among those seats.
Json shown_results(const RoomState& state, const store::BoardRanks& board_ranks, Seat first, Seat end) {
  Json results = Json::array();
  if (!state.game) return results;
  const games::Board& board = state.roster->type->board(state.roster->options);
  std::vector<std::pair<std::pair<int, int64_t>, Seat>> order;
  order.reserve(end - first);
  for (Seat seat = first; seat < end; ++seat) order.emplace_back(standing_of(state.game->result(seat), board), seat);
  std::ranges::sort(order);
  for (const auto& [standing, seat] : order) {
    const auto result = state.game->result(seat);
    if (!result) continue;
    const auto better = std::ranges::lower_bound(order, std::pair(standing, Seat{0})) - order.begin();
    static const store::Places no_places;
    const store::Places& places = board_ranks.contains(seat) ? board_ranks.at(seat) : no_places;
    results.push_back({{"seat", seat},
                       {"score", result->score},
                       {"rank", better + 1},
                       {"outcome", result->outcome},
                       {"play_ms", result->play_time.count()},
                       {"ranked", !state.why_unranked(seat)},
                       {"board", board.id},
                       {"board_rank", value_or_null(places.board)}});
    if (!board.overall.empty()) {
      results.back().update({{"overall_board", board.overall}, {"overall_rank", value_or_null(places.overall)}});
    }
  }
  return results;
}

bool are_results_private(const RoomState& state) {
  return state.roster->type->info().ends_together && state.phase() == Phase::playing;
}

// An object's fields as text, without the braces.
std::string fields_of(const Json& object) {
  const std::string text = to_text(object);
  return text.substr(1, text.size() - 2);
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
    : state_(state), board_ranks_(board_ranks) {
  const Roster& roster = *state.roster;
  Json view = outline_of(code, state);
  view["round"] = roster.round;
  view["private"] = roster.is_private;
  view["fixed_deal"] = !roster.is_dealt_by_server();
  view["host"] = value_or_null(roster.seat_of(*roster.host));
  view["seats"] = shown_seats(state);
  view["spectators"] = Json::array();
  for (const Occupant& spectator : roster.spectators) view["spectators"].push_back(spectator.name);
  view["paused"] = state.is_paused();
  view["clock"] = std::move(clock);
  if (!are_results_private(state)) view["results"] = shown_results(state, board_ranks, 0, roster.seats.size());
  shared_fields_ = fields_of(view);

  if (!state.game) return;
  Json shared_state = state.game->shared_view();
  if (state.is_paused()) state.game->hide_during_pause(shared_state);
  shared_state_fields_ = fields_of(shared_state);
}

std::string Views::text_for(const Player& viewer, std::optional<Seat> seat) const {
  const auto why_unranked = state_.why_unranked(seat);
  Json own = {{"you", value_or_null(seat)},
              {"hosting", state_.roster->host.get() == &viewer},
              {"ranked", !why_unranked},
              {"unranked_reason", value_or_null(why_unranked)}};
  if (are_results_private(state_)) {
    own["results"] = seat ? shown_results(state_, board_ranks_, *seat, *seat + 1) : Json::array();
  }
  std::string own_state;
  if (state_.game) {
    Json fields = seat ? state_.game->own_view(*seat) : state_.game->spectator_view();
    if (state_.is_paused()) state_.game->hide_own_during_pause(fields);
    own_state = fields_of(fields);
  }
  return fmt::format(R"({{{},{},"state":{{{}{}{}}}}})", shared_fields_, fields_of(own), shared_state_fields_,
                     shared_state_fields_.empty() || own_state.empty() ? "" : ",", own_state);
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
