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
    if (occupant.is_struck) seats.back()["struck"] = true;
    if (!totals.is_null()) seats.back()["totals"] = std::move(totals);
  }
  return seats;
}

// The results of those seats that have one, ranked among those seats.
Json shown_results(const RoomState& state, const store::BoardRanks& board_ranks, Seat first, Seat end,
                   std::optional<Seat> viewer) {
  Json results = Json::array();
  if (!state.game) return results;
  const games::Board& board = state.roster->type->board(state.roster->options);
  std::vector<std::pair<Standing, Seat>> order;
  order.reserve(end - first);
  for (Seat seat = first; seat < end; ++seat) {
    if (!state.roster->seats[seat].is_struck) order.emplace_back(standing_of(state.game->result(seat), board), seat);
  }
  std::ranges::sort(order);
  for (const auto& [standing, seat] : order) {
    const auto result = state.game->result(seat);
    if (!result) continue;
    const auto better = std::ranges::lower_bound(order, std::pair(standing, Seat{0})) - order.begin();
    static const store::Places no_places;
    const store::Places& places = board_ranks.contains(seat) ? board_ranks.at(seat) : no_places;
    results.push_back({{"seat", seat},
                       {"score", seat == viewer ? result->score : result->open_score()},
                       {"rank", better + 1},
                       {"outcome", result->outcome},
                       {"play_ms", result->play_time.count()},
                       {"ranked", !state.why_openly_unranked(seat)},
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

bool do_results_differ(const RoomState& state) {
  for (Seat seat = 0; state.game && state.roster->lesson && seat < state.roster->seats.size(); ++seat) {
    if (const auto result = state.game->result(seat); result && result->waived != 0) return true;
  }
  return are_results_private(state);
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
          {"host_name", roster.host_name()},
          {"max_seats", roster.type->info().max_seats}};
}

}  // namespace

Views::Views(const std::string& code, const RoomState& state, const store::BoardRanks& board_ranks)
    : state_(state), board_ranks_(board_ranks), do_results_differ_(do_results_differ(state)) {
  const Roster& roster = *state.roster;
  Json view = outline_of(code, state);
  view["round"] = roster.round;
  view["private"] = roster.is_private;
  view["fixed_deal"] = !roster.is_dealt_by_server();
  view["host"] = roster.host ? value_or_null(roster.seat_of(*roster.host)) : Json();
  if (const auto& lesson = roster.lesson) {
    // In overtime, the standings would tell who else has extra time.
    view["lesson"] = {{"class", lesson->class_id},
                      {"name", lesson->class_name},
                      {"waiting", !state.game},
                      {"table", lesson->table > 0 ? Json(lesson->table) : Json()},
                      {"standings", lesson->shows_standings && !state.at_bell}};
  }
  view["seats"] = shown_seats(state);
  view["spectators"] = Json::array();
  for (const Occupant& spectator : roster.spectators) view["spectators"].push_back(spectator.name);
  view["paused"] = state.is_paused();

  if (!do_results_differ_) view["results"] = shown_results(state, board_ranks, 0, roster.seats.size(), std::nullopt);
  shared_fields_ = fields_of(view);

  if (!state.game) return;
  Json shared_state = state.game->shared_view();
  if (state.is_paused()) state.game->hide_during_pause(shared_state);
  shared_state_fields_ = fields_of(shared_state);
}

std::string Views::text_for(const Player& viewer, std::optional<Seat> seat, Json clock) const {
  const auto why_unranked = state_.why_unranked(seat);
  Json own = {{"you", value_or_null(seat)},
              {"hosting", state_.roster->host.get() == &viewer},
              {"clock", std::move(clock)},
              {"ranked", !why_unranked},
              {"unranked_reason", value_or_null(why_unranked)}};
  if (are_results_private(state_)) {
    own["results"] = seat ? shown_results(state_, board_ranks_, *seat, *seat + 1, seat) : Json::array();
  } else if (do_results_differ_) {
    own["results"] = shown_results(state_, board_ranks_, 0, state_.roster->seats.size(), seat);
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

Json shown_clock(const RoomState& state, std::optional<Seat> seat, GameTime now, bool is_running) {
  if (&state.seen_by(seat) != &state) {
    now = state.game->timing().limit().value();
    is_running = false;
  }
  std::optional<GameTime> limit = state.seen_by(seat).time_limit();
  Json clock = {{"running", is_running}, {"ms_played", now.count()}};
  if (state.game && seat) {
    const games::Timing& timing = state.game->timing();
    const games::Pace& pace = timing.pace(*seat);
    if (limit && timing.limit()) limit = timing.limit(pace);
    if (!pace.is_usual()) clock["pace"] = pace.is_untimed ? "none" : "extra";
    clock["ms_played"] = std::max(now - timing.arrival(*seat), GameTime()).count();
  }
  clock["ms_left"] = limit ? Json(std::max(*limit - now, GameTime()).count()) : Json();
  return clock;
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

void push_parting(Player& player, std::string_view code, Parting parting, bool is_lesson) {
  const char* message = is_lesson ? "You have left the lesson." : "You have left the room.";
  if (parting == Parting::removed) {
    message = is_lesson ? "Your teacher has taken you out of the lesson." : "The host has removed you from the room.";
  }
  if (parting == Parting::closed) message = is_lesson ? "The lesson is over." : "The room has been closed.";
  if (parting == Parting::not_admitted) message = "Your teacher has not let you in.";
  if (parting == Parting::moved) message = "Your teacher has moved you to another device.";
  player.link->push(to_text({{"type", "left"}, {"room", code}, {"reason", parting}, {"message", message}}));
}

}  // namespace ludus::rooms
