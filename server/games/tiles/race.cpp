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
      cap_(deal.at("seconds").get<int64_t>()),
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
  if (type == "no_more") return decide_claim(seat, fields);
  if (type == "hint") return decide_hint(seat, id_in(action.value("tile", Json()), fields, "tile"));
  throw Refusal("bad_request",
                fmt::format("There is no action \"{}\". Use {}, no_more, hint or quit.", excerpt(type), match.name));
}

Event Race::move_event(std::string_view type, Seat seat, int64_t points) {
  return {{"type", type}, {"seat", seat}, {"points", points}};
}

Decision Race::right_move(Event move, const std::string& explanation) {
  Decision decision{.reply = {{"result", "right"}, {"points", move.at("points")}, {"explanation", explanation}}};
  move["result"] = "right";
  decision.events.push_back(std::move(move));
  return decision;
}

Event Race::withdraw(Seat seat, Outcome outcome) const {
  return {{"type", "stop"}, {"seat", seat}, {"ends", outcome == Outcome::gave_up ? "quit" : "ended"}};
}

std::optional<GameTime> Race::time_limit() const {
  if (still_playing_ == 0 || cap_.count() == 0) return std::nullopt;
  return cap_;
}

Events Race::expire() const {
  Events events;
  events.push_back({{"type", "time_up"}, {"ends", "time_up"}});
  return events;
}

void Race::apply(const Event& event, GameTime at) {
  const bool is_move = event.contains("points");
  if (is_move) {
    const auto seat = event.at("seat").get<Seat>();
    Racer& racer = racers_.at(seat);
    racer.points += event.at("points").get<int64_t>();
    racer.time = at;
    ++racer.moves;
    if (event.value("result", "") == "wrong" && ++racer.mistake_count <= max_listed_mistakes) {
      racer.mistakes.push_back({event, at});
    }
    apply_move(seat, event);
  }
  if (!event.contains("ends")) return;
  if (event.contains("seat") && !(is_move && is_one_table()))
    return finish(racers_.at(event.at("seat")), event.at("ends"), at);
  for (Racer& racer : racers_) {
    if (racer.status == "playing") finish(racer, event.at("ends"), at);
  }
}

// The end of the time is noticed a moment late, which must not count as playing time.
void Race::finish(Racer& racer, const std::string& status, GameTime at) {
  racer.status = status;
  racer.time = std::min(at, time_limit().value_or(at));
  --still_playing_;
}

std::optional<Result> Race::result(Seat seat) const {
  const Racer& racer = racers_[seat];
  if (awaits(seat)) return std::nullopt;
  Result result{.score = racer.score(), .play_time = racer.time};
  if (racer.status == "quit") result.outcome = Outcome::gave_up;
  if (racer.status == "ended") result.outcome = Outcome::ended;
  return result;
}

Json Race::standing_of(Seat seat) const {
  const Racer& racer = racers_[seat];
  return {
      {"score", racer.score()}, {"points", racer.points}, {"tiles_left", tiles_left(seat)}, {"status", racer.status}};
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
  view.update({{"score", racer.score()}, {"points", racer.points}, {"mistake_count", racer.mistake_count}});
  if (awaits(seat)) return view;
  Json& mistakes = view["mistakes"] = Json::array();
  for (const Mistake& mistake : racer.mistakes) mistakes.push_back(shown_mistake(mistake));
  return view;
}

Json Race::spectator_view() const {
  Json view = table_view(std::nullopt);
  view.update({{"score", 0}, {"points", 0}, {"mistake_count", 0}});
  return view;
}

void Race::hide_own_during_pause(Json& own) const {
  for (Json& tile : own.at("tiles")) tile["text"] = nullptr;
}

void Race::describe_standing(Seat seat, Changes& changes) const {
  changes.replace_standing(seat, fmt::format("/state/players/{}", seat), standing_of(seat));
}

void Race::describe(const Event& event, Changes& changes) const {
  if (event.contains("ends")) return changes.resend_view();
  const auto seat = event.at("seat").get<Seat>();
  const Racer& racer = racers_[seat];
  changes.replace_for(seat, "/state/score", racer.score());
  changes.replace_for(seat, "/state/points", racer.points);
  if (event.value("result", "") == "wrong") changes.replace_for(seat, "/state/mistake_count", racer.mistake_count);
  describe_standing(seat, changes);
  describe_move(seat, event, changes);
}

}  // namespace ludus::games::tiles
