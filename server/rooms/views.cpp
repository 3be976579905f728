#include "server/rooms/views.hpp"

#include <algorithm>

#include "server/rooms/standings.hpp"

namespace ludus::rooms {
namespace {

void append_options(std::string& text, const Roster& roster, games::Secret revealed) {
  const auto [options, phrases] = roster.options.shown(roster.seats.size(), revealed);
  append_fields(text, "options", options, "options_text", phrases);
}

games::Secret secrets_revealed(const RoomState& state) {
  if (state.phase() == Phase::finished) return games::Secret::until_the_end;
  return state.game && !state.is_paused() ? games::Secret::until_the_deal : games::Secret::no;
}

std::string shown_seats(const RoomState& state) {
  std::string text = "[";
  for (Seat seat = 0; seat < state.roster->seats.size(); ++seat) {
    const Occupant& occupant = state.roster->seats[seat];
    const bool is_connected = occupant.computer ? !occupant.left : occupant.is_connected();
    begin_item(text);
    append_fields(text += '{', "name", occupant.name, "connected", is_connected);
    append_fields(text, "computer", occupant.computer, "left", occupant.left);
    if (occupant.is_struck) append_fields(text, "struck", true);
    if (const Json totals = state.hides_standings() ? Json() : state.totals(seat); !totals.is_null()) {
      append_fields(text, "totals", totals);
    }
    text += '}';
  }
  text += ']';
  return text;
}

struct RankedSeat {
  Seat seat = 0;
  Standing standing;
  int64_t rank = 0;
};

// The results of those seats that have one, ranked among those seats.
std::string shown_results(const RoomState& state, const store::BoardRanks& board_ranks, Seat first, Seat end) {
  if (!state.game || state.playing.size() == state.roster->seats.size()) return "[]";
  const games::Board& board = state.roster->options.board();
  std::vector<RankedSeat> order;
  order.reserve(end - first);
  for (Seat seat = first; seat < end; ++seat) {
    if (!state.roster->seats[seat].is_struck) order.push_back({seat, standing_of(state.game->result(seat), board)});
  }
  rank_in_order(std::span(order));
  const bool is_hidden = state.hides_standings();
  std::string text = "[";
  for (const auto& [seat, standing, rank] : order) {
    const auto result = state.game->result(seat);
    if (!result) continue;
    const store::Places places = board_ranks.contains(seat) && !is_hidden ? board_ranks.at(seat) : store::Places();
    begin_item(text);
    append_fields(text += '{', "seat", seat, "score", is_hidden ? result->score : result->open_score());
    append_fields(text, "rank", rank, "outcome", result->outcome);
    append_fields(text, "play_ms", result->play_time.count(), "ranked", !state.why_unranked(seat));
    append_fields(text, "board", board.id, "board_rank", places.board);
    if (!board.overall.empty()) append_fields(text, "overall_board", board.overall, "overall_rank", places.overall);
    text += '}';
  }
  text += ']';
  return text;
}

// The fields that a view and a summary share.
void append_outline(std::string& text, const std::string& code, const RoomState& state) {
  const Roster& roster = *state.roster;
  append_fields(text, "code", code, "game", roster.options.game().id, "phase", state.phase());
  append_fields(text, "host_name", roster.host_name(), "max_seats", roster.options.game().max_seats);
}

// This and the next are for rooms outside lessons.
void append_company(std::string& text, const Roster& roster) {
  Json waiting = Json::array();
  for (const Occupant& spectator : roster.spectators) {
    if (spectator.is_waiting) waiting.push_back(spectator.name);
  }
  const Occupant* away_host = roster.away_host();
  append_fields(text, "waiting", waiting, "away_host", away_host ? Json(away_host->name) : Json());
}

void append_own_place(std::string& text, const Roster& roster, const Occupant& own) {
  Json next_game;
  if (own.is_waiting) next_game = roster.has_seat_for(*own.player) ? "seat" : "full";
  append_fields(text, "next_game", next_game, "shown_as", own.is_renamed ? Json(own.name) : Json());
}

Json shown_lesson(const LessonPlace& lesson, const RoomState& state) {
  return {{"class", lesson.class_id},
          {"name", lesson.class_name},
          {"waiting", !state.game},
          {"table", lesson.table > 0 ? Json(lesson.table) : Json()},
          {"standings", !state.hides_standings()}};
}

}  // namespace

Views::Views(const std::string& code, const RoomState& state, const store::BoardRanks& board_ranks)
    : state_(state),
      board_ranks_(board_ranks),
      do_results_differ_(state.are_results_private() || state.hides_standings()) {
  const Roster& roster = *state.roster;
  std::string& text = shared_fields_;
  append_outline(text, code, state);
  append_options(text, roster, secrets_revealed(state));
  append_fields(text, "board", roster.options.board().id);
  if (!roster.lesson) append_company(text, roster);
  append_fields(text, "round", roster.round, "private", roster.is_private, "fixed_deal",
                !roster.options.is_dealt_by_server());
  append_fields(text, "host", roster.host ? roster.seat_of(*roster.host) : std::nullopt, "paused", state.is_paused());
  if (roster.lesson) append_fields(text, "lesson", shown_lesson(*roster.lesson, state));
  Json spectators = Json::array();
  for (const Occupant& spectator : roster.spectators) spectators.push_back(spectator.name);
  append_fields(text, "seats", JsonText{shown_seats(state)}, "spectators", spectators);
  if (!do_results_differ_) append_fields(text, "results", JsonText{results_for(std::nullopt)});
}

std::string Views::results_for(std::optional<Seat> seat) const {
  if (!do_results_differ_) return shown_results(state_, board_ranks_, 0, state_.roster->seats.size());
  return seat ? shown_results(state_, board_ranks_, *seat, *seat + 1) : "[]";
}

void Views::append_view(std::string& text, const Player& viewer, std::optional<Seat> seat, JsonText clock) const {
  const auto why_unranked = state_.why_unranked(seat);
  text.append("{").append(shared_fields_);
  append_fields(text, "you", seat, "hosting", state_.roster->host.get() == &viewer, "clock", clock);
  append_fields(text, "ranked", !why_unranked, "unranked_reason", why_unranked);
  if (const Roster& roster = *state_.roster; !roster.lesson) {
    append_own_place(text, roster, seat ? roster.seats[*seat] : *roster.find(viewer));
  }
  if (do_results_differ_) append_fields(text, "results", JsonText{results_for(seat)});
  text.append(R"(,"state":{)");
  if (state_.game) state_.game->append_view(text, {seat, state_.is_paused(), !state_.hides_standings()}, common_state_);
  text += "}}";
}

bool hold_results(const RoomState& state, const store::BoardRanks& board_ranks, games::HeldPatches& held) {
  if (state.hides_standings()) return false;
  if (!state.are_results_private()) held["/results"] = shown_results(state, board_ranks, 0, state.roster->seats.size());
  return true;
}

std::string shown_clock(const RoomState& state, std::optional<Seat> seat, GameTime now, bool is_running) {
  if (&state.seen_by(seat) != &state) {
    now = state.timing.limit().value();
    is_running = false;
  }
  std::optional<GameTime> limit = state.seen_by(seat).time_limit();
  GameTime played = now;
  std::string text = "{";
  if (state.game && seat) {
    const Timing& timing = state.timing;
    const Pace& pace = timing.pace(*seat);
    if (limit && timing.limit()) limit = timing.limit(pace);
    if (!pace.is_usual()) append_fields(text, "pace", std::string_view(pace.is_untimed ? "none" : "extra"));
    played = std::max(now - timing.arrival(*seat), GameTime());
  }
  const auto left = limit ? std::optional(std::max(*limit - now, GameTime()).count()) : std::nullopt;
  append_fields(text, "running", is_running, "ms_played", played.count(), "ms_left", left);
  text += '}';
  return text;
}

Json summary_of(const std::string& code, const RoomState& state) {
  const Roster& roster = *state.roster;
  std::string text = "{";
  append_outline(text, code, state);
  append_options(text, roster, games::Secret::no);
  append_fields(text, "players", roster.seats.size(), "connected", roster.connected());
  return Json::parse(text += '}');
}

}  // namespace ludus::rooms
