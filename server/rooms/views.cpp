#include "server/rooms/views.hpp"

#include "server/rooms/room.hpp"
#include "server/rooms/standings.hpp"

namespace ludus::rooms {
namespace {

games::Secret secrets_revealed(const RoomState& state) {
  if (state.phase() == Phase::finished) return games::Secret::until_the_end;
  return state.game && !state.is_paused() ? games::Secret::until_the_deal : games::Secret::no;
}

std::string shown_seats(const RoomState& state, bool hides_standings) {
  std::string text = "[";
  for (Seat seat = 0; seat < state.seating->seats.size(); ++seat) {
    const Occupant& occupant = state.seating->seats[seat];
    const bool is_connected = occupant.computer ? !occupant.left : occupant.is_connected();
    begin_item(text);
    append_fields(text += '{', "name", occupant.name, "connected", is_connected);
    append_fields(text, "computer", occupant.computer, "left", occupant.left);
    if (occupant.is_struck) append_fields(text, "struck", true);
    if (const Json totals = hides_standings ? Json() : state.totals(seat); !totals.is_null()) {
      append_fields(text, "totals", totals);
    }
    text += '}';
  }
  text += ']';
  return text;
}

}  // namespace

void append_game_fields(std::string& text, const games::Options& options, size_t seats, games::Secret revealed) {
  const games::Options::Shown shown = options.shown(seats, revealed);
  append_fields(text, "game", options.game().id, "options", shown.options, "options_text", shown.text);
}

std::string shown_results(const Room& room, const RoomState& state, Seat first, Seat end) {
  if (!state.game || state.playing.size() == state.seating->seats.size()) return "[]";
  const games::Board& board = state.seating->options.board();
  Standings<Seat> standings;
  for (Seat seat = first; seat < end; ++seat) {
    if (!state.seating->seats[seat].is_struck) standings.add(seat, standing_of(state.game->result(seat), board));
  }
  const bool is_hidden = room.director().hides_standings(state);
  std::string text = "[";
  for (const auto& [seat, standing, rank] : standings.places()) {
    const auto result = state.game->result(seat);
    if (!result) continue;
    begin_item(text);
    append_fields(text += '{', "seat", seat, "score", is_hidden ? result->score : result->open_score());
    append_fields(text, "rank", rank, "outcome", result->outcome, "play_ms", result->play_time.count());
    room.director().append_result_fields(text, state, seat);
    text += '}';
  }
  text += ']';
  return text;
}

Views::Views(const Room& room, const RoomState& state)
    : room_(room),
      state_(state),
      hides_standings_(room.director().hides_standings(state)),
      do_results_differ_(state.are_results_private() || hides_standings_) {
  const Seating& seating = *state.seating;
  std::string& text = shared_fields_;
  append_fields(text, "code", room.code(), "phase", state.phase(), "round", seating.round, "paused", state.is_paused());
  if (const games::Options& options = seating.options) {
    append_game_fields(text, options, seating.seats.size(), secrets_revealed(state));
    append_fields(text, "max_seats", options.game().max_seats, "fixed_deal", !options.is_dealt_by_server());
  }
  room.director().append_shared_fields(text, state);
  Json spectators = Json::array();
  for (const Occupant& spectator : seating.spectators) spectators.push_back(spectator.name);
  append_fields(text, "seats", JsonText{shown_seats(state, hides_standings_)}, "spectators", spectators);
  if (!do_results_differ_)
    append_fields(text, "results", JsonText{shown_results(room, state, 0, seating.seats.size())});
}

void Views::append_view(std::string& text, const Player& viewer, std::optional<Seat> seat) {
  text.append("{").append(shared_fields_);
  append_fields(text, "you", seat, "clock", JsonText{room_.clock().view(seat)});
  room_.director().append_own_fields(text, state_, viewer, seat);
  if (do_results_differ_) {
    append_fields(text, "results", JsonText{seat ? shown_results(room_, state_, *seat, *seat + 1) : "[]"});
  }
  text.append(R"(,"state":{)");
  if (state_.game) {
    state_.game->append_view(text, {.seat = seat, .is_paused = state_.is_paused(), .sees_standings = !hides_standings_},
                             shared_game_fields_);
  }
  text += "}}";
}

}  // namespace ludus::rooms
