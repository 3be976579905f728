#include "server/games/tiles/race.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::games::tiles {
namespace {

// Any other number or text is an id too, but that of no tile.
TileId id_in(const Json& value, const Fields& action, std::string_view field) {
  if (!value.is_number() && !value.is_string()) action.refuse(field, "must name tiles by their ids");
  return value.is_number_integer() ? value.get<TileId>() : SIZE_MAX;
}

TileIds ids_in(const Fields& action, size_t count) {
  const Json* list = action.list("tiles", count, count);
  if (!list) action.refuse("tiles", "is missing");
  TileIds ids;
  for (const Json& value : *list) {
    ids.push_back(id_in(value, action, "tiles"));
    if (std::count(list->begin(), list->end(), value) > 1) {
      throw Refusal("bad_request", fmt::format("Choose {} different tiles.", count));
    }
  }
  return ids;
}

}  // namespace

Race::Race(const Event& deal)
    : racers_(deal.at("seats").get<size_t>()),
      still_playing_(racers_.size()),
      timing_(racers_.size(), std::chrono::seconds(deal.at("seconds").get<int64_t>())),
      tile_count_(deal.at("tiles").size()),
      has_macrons_(deal.at("macrons")) {}

Decision Race::decide(Seat seat, const Json& action, GameTime now, const Library& /*library*/) const {
  const Fields fields = Fields::of_request(action);
  const std::string_view type = fields.required_text("type");
  if (type == "quit") return {.events = {withdraw(seat, Outcome::gave_up)}};
  if (racers_[seat].moves >= max_moves_per_player) {
    throw Refusal("limit_reached", fmt::format("You have made {} moves, the most allowed.", max_moves_per_player));
  }
  const MatchAction match = match_action();
  if (type == match.name) return decide_match(seat, ids_in(fields, match.size), now);
  if (type == "no_more") return decide_claim(seat, fields, now);
  if (type == "hint") return decide_hint(seat, id_in(action.value("tile", Json()), fields, "tile"), now);
  throw Refusal("bad_request",
                fmt::format("There is no action \"{}\". Use {}, no_more, hint or quit.", excerpt(type), match.name));
}

Event Race::move_event(std::string_view type, Seat seat, int64_t points) {
  return object_of("type", type, "seat", seat, "points", points);
}

Decision Race::right_move(Event move, const std::string& explanation) {
  Decision decision{.reply = object_of("result", "right", "points", move.at("points"), "explanation", explanation)};
  move["result"] = "right";
  decision.events.push_back(std::move(move));
  return decision;
}

Event Race::withdraw(Seat seat, Outcome outcome) const {
  return {{"type", "stop"}, {"seat", seat}, {"ends", outcome == Outcome::gave_up ? "quit" : "ended"}};
}

std::optional<GameTime> Race::time_limit() const { return still_playing_ == 0 ? std::nullopt : timing_.limit(); }

Events Race::expire() const {
  Events events;
  events.push_back(timing_.expiry());
  return events;
}

void Race::apply(const Event& event, GameTime at) {
  if (timing_.apply(event, at)) {
    if (timing_.seats() == seats()) return;
    racers_.emplace_back();
    ++still_playing_;
    return add_seat();
  }
  const bool is_move = event.contains("points");
  if (is_move) note_move(event, at);
  if (event.at("type") != "time_up" && !event.contains("ends")) return;
  const std::string status = event.value("ends", "time_up");
  if (event.contains("seat") && !(is_move && is_one_table())) return finish(event.at("seat"), status, at);
  // At one table, whoever took no group has not helped to clear it.
  for (const Seat seat : timing_.stopped_by(event)) {
    finish(seat, status == "cleared" && !racers_[seat].has_matched ? "no_more" : status, at);
  }
}

void Race::note_move(const Event& move, GameTime at) {
  const auto seat = move.at("seat").get<Seat>();
  const std::string result = move.value("result", "");
  Racer& racer = racers_.at(seat);
  racer.points += move.at("points").get<int64_t>();
  racer.time = timing_.played(seat, at);
  ++racer.moves;
  racer.setbacks = result == "right" ? 0 : racer.setbacks + 1;
  racer.has_matched |= result == "right" && move.contains("tiles");
  if (result == "wrong") note_mistake(racer, move, at);
  racer.has_new_hint =
      move.at("type") == "hint" && std::ranges::count(racer.hinted, move.at("tile").get<TileId>()) == 0;
  if (racer.has_new_hint) racer.hinted.push_back(move.at("tile"));
  apply_move(seat, move, at);
}

void Race::finish(Seat seat, const std::string& status, GameTime at) {
  Racer& racer = racers_.at(seat);
  racer.status = status;
  racer.time = timing_.stop(seat, at);
  --still_playing_;
}

int64_t Race::score_at_usual_pace(Seat seat) const {
  return racers_[seat].points - racers_[seat].time / time_that_costs_a_point;
}

int64_t Race::score_of(Seat seat) const {
  return timing_.pace(seat).is_usual() ? score_at_usual_pace(seat) : racers_[seat].points;
}

std::optional<int64_t> Race::running_score(Seat seat, GameTime now) const {
  return racers_[seat].points - timing_.played(seat, now) / time_that_costs_a_point;
}

std::optional<Result> Race::result(Seat seat) const {
  const Racer& racer = racers_[seat];
  if (awaits(seat)) return std::nullopt;
  Result result{.score = score_of(seat), .play_time = racer.time, .waived = score_of(seat) - score_at_usual_pace(seat)};
  if (racer.status == "quit") result.outcome = Outcome::gave_up;
  if (racer.status == "ended") result.outcome = Outcome::ended;
  return result;
}

Json Race::standing_of(Seat seat) const {
  const Racer& racer = racers_[seat];
  return object_of("score", score_at_usual_pace(seat), "points", racer.points, "tiles_left", tiles_left(seat), "status",
                   racer.status, "late_ms", timing_.arrival(seat).count());
}

Json Race::shared_view() const {
  Json view = setting();
  view["macrons"] = has_macrons_;
  for (Seat seat = 0; seat < seats(); ++seat) view["players"].push_back(standing_of(seat));
  return view;
}

Json Race::own_view(Seat seat) const {
  const Racer& racer = racers_[seat];
  Json view = table_view(seat);
  view.update({{"score", score_of(seat)}, {"points", racer.points}, {"mistake_count", racer.mistake_count}});
  view["hints"] = shown_hints(seat);
  if (awaits(seat)) return view;
  Json& mistakes = view["mistakes"] = Json::array();
  // A wrong claim is listed with a whole match, which a second tab could buy by giving up.
  const bool withholds_claims = still_playing_ > 0 && result(seat).value().outcome != Outcome::finished;
  for (const Mistake& mistake : racer.mistakes) {
    if (!withholds_claims || mistake.event.at("type") != "no_more") mistakes.push_back(shown_mistake(mistake));
  }
  return view;
}

Json Race::spectator_view() const {
  Json view = table_view(std::nullopt);
  view.update({{"score", 0}, {"points", 0}, {"mistake_count", 0}, {"hints", Json::array()}});
  return view;
}

void Race::hide_own_during_pause(Json& own) const {
  for (Json& tile : own.at("tiles")) tile["text"] = nullptr;
  own["hints"] = Json::array();
}

void Race::hide_standings(Json& shared, Seat viewer) const {
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (seat != viewer) shared.at("players").at(seat).update({{"score", 0}, {"points", 0}, {"tiles_left", 0}});
  }
}

void Race::describe_standing(Seat seat, Changes& changes) const {
  changes.replace_standing(seat, fmt::format("/state/players/{}", seat), standing_of(seat));
}

void Race::describe(const Event& event, Changes& changes) const {
  const bool ends_own_table = event.contains("ends") && event.contains("seat") && !is_one_table();
  if (ends_own_table) return describe_standing(event.at("seat"), changes);
  if (event.contains("ends") || !event.contains("points")) return changes.resend_view();
  const auto seat = event.at("seat").get<Seat>();
  const Racer& racer = racers_[seat];
  changes.replace_for(seat, "/state/score", score_of(seat));
  changes.replace_for(seat, "/state/points", racer.points);
  if (event.value("result", "") == "wrong") changes.replace_for(seat, "/state/mistake_count", racer.mistake_count);
  if (racer.has_new_hint) {
    changes.add_for(seat, fmt::format("/state/hints/{}", racer.hinted.size() - 1), shown_hint(racer.hinted.back()));
  }
  describe_standing(seat, changes);
  describe_move(seat, event, changes);
}

}  // namespace ludus::games::tiles
