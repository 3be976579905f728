#include "server/games/tiles/race.hpp"

#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "server/games/tiles/attempts.hpp"

namespace ludus::games::tiles {
namespace {

constexpr size_t setbacks_until_stuck = 3;

// With these, the transcript of a whole class still fits in what one connection may have waiting.
constexpr size_t mistakes_in_a_transcript = 640;

// Any other number or text is an id too, but that of no tile.
TileId id_in(const Json& value, const Fields& action, std::string_view field) {
  if (!value.is_number() && !value.is_string()) action.refuse(field, "must name tiles by their ids");
  return value.is_number_integer() ? value.get<TileId>() : SIZE_MAX;
}

const char* ending_of(Status status) {
  if (status == Status::cleared) return "all tiles were cleared";
  if (status == Status::no_more) return "no match was left";
  if (status == Status::time_up) return "the time ran out";
  return status == Status::quit ? "gave up" : "was stopped";
}

}  // namespace

TileIds read_tile_ids(const Json& sent, size_t count) {
  const Fields action = Fields::of_request(sent);
  const Json* list = action.list("tiles", count, count);
  if (!list) action.refuse("tiles", "is missing");
  TileIds ids;
  for (const Json& value : *list) {
    ids.push_back(id_in(value, action, "tiles"));
    if (std::count(list->begin(), list->end(), value) > 1) {
      throw Refusal("bad_request", "Choose {count} different tiles.", {{"count", count}});
    }
  }
  return ids;
}

Race::Race(const DealtRace& dealt, size_t tile_count, bool is_one_table)
    : racers_(dealt.seats),
      time_limit_(std::chrono::seconds(dealt.seconds)),
      tile_count_(tile_count),
      has_macrons_(dealt.macrons),
      case_order_(dealt.british ? latin::CaseOrder::british : latin::CaseOrder::american),
      adjustments_(dealt.adjustments),
      is_one_table_(is_one_table) {}

void Race::require_moves_left(Seat seat) const {
  if (racers_[seat].moves < max_moves_per_player) return;
  throw Refusal("limit_reached", "You have made {limit} moves, the most allowed.", {{"limit", max_moves_per_player}});
}

void Race::read(const Json& sent, AskHint& action) {
  action.tile = id_in(sent.value("tile", Json()), Fields::of_request(sent), "tile");
}

Race::Decision Race::decide(const AskHint& action, const Occasion& occasion) const {
  require_moves_left(occasion.seat);
  require_readable(occasion.seat, action.tile);
  require_seen(action.tile, occasion);
  std::vector<Seat> others = others_with({action.tile}, occasion.seat);
  std::erase_if(others, [&](Seat other) { return std::ranges::count(racers_[other].hinted, action.tile) > 0; });
  return {.events = {Hinted{action, occasion.seat, -cost_of_hint}},
          .reply = json_text(explain_hint(*this, action.tile)),
          .could_use_reply = std::move(others)};
}

std::vector<Seat> Race::others_with(const TileIds& tiles, Seat seat) const {
  std::vector<Seat> others;
  for (Seat other = 0; other < seats(); ++other) {
    if (other == seat || !racers_[other].is_playing()) continue;
    if (std::ranges::none_of(tiles, [&](TileId id) { return has_taken(other, id); })) others.push_back(other);
  }
  return others;
}

Race::Decision Race::right_move(const Success& success, std::string explanation) {
  return {.events = {success}, .reply = json_text(Reply{Success::result, success.points, std::move(explanation)})};
}

Race::Decision Race::wrong_claim(const Mistake& mistake, std::string explanation) {
  Reply reply{Mistake::result, mistake.points, std::move(explanation), -mistake.points};
  if (mistake.shown) reply.shown.emplace(mistake.tiles).resize(*mistake.shown);
  return {.events = {mistake}, .reply = json_text(reply)};
}

Race::Decision Race::wrong_match(MoveType type, const Judgement& judgement, const Occasion& occasion) const {
  for (const TileId id : judgement.tiles) require_seen(id, occasion);
  const Mistake mistake{judgement, type, occasion.seat, -cost_of_wrong_match};
  ExplainedMistake reply = explain_mistake(*this, {mistake, occasion.now});
  reply.result = Mistake::result;
  reply.points = mistake.points;
  return {.events = {mistake}, .reply = json_text(reply)};
}

Withdrawn Race::withdraw(Seat seat, Outcome outcome) {
  return {seat, outcome == Outcome::gave_up ? Status::quit : Status::ended};
}

Race::Racer& Race::count_move(Seat seat, int64_t points, const Moment& moment) {
  Racer& racer = racers_.at(seat);
  racer.points += points;
  racer.time = moment.played(seat);
  ++racer.moves;
  ++racer.setbacks;
  return racer;
}

void Race::apply(const Success& success, const Moment& moment) {
  Racer& racer = count_move(success.seat, success.points, moment);
  racer.setbacks = 0;
  racer.has_matched |= success.tiles.has_value();
  if (!success.ends) return;
  if (!is_one_table_) return finish(success.seat, *success.ends, moment);
  // At one table, whoever took no group has not helped to clear it.
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (racers_[seat].is_playing()) finish(seat, racers_[seat].has_matched ? *success.ends : Status::no_more, moment);
  }
}

void Race::apply(const Mistake& mistake, const Moment& moment) {
  Racer& racer = count_move(mistake.seat, mistake.points, moment);
  if (mistake.again) {
    if (racer.last_claim) racer.mistakes[*racer.last_claim].mistake.points += mistake.points;
    return;
  }
  const bool is_listed = ++racer.mistake_count <= max_listed_mistakes;
  if (mistake.is_claim()) racer.last_claim = is_listed ? std::optional(racer.mistakes.size()) : std::nullopt;
  if (is_listed) racer.mistakes.push_back({mistake, moment.at});
}

void Race::apply(const Hinted& hinted, const Moment& moment) {
  Racer& racer = count_move(hinted.seat, hinted.points, moment);
  racer.has_new_hint = std::ranges::count(racer.hinted, hinted.tile) == 0;
  if (racer.has_new_hint) racer.hinted.push_back(hinted.tile);
}

void Race::finish(Seat seat, Status status, const Moment& moment) {
  racers_.at(seat).status = status;
  racers_[seat].time = moment.played(seat);
}

void Race::describe(const Success& success, Changes& changes) const {
  success.ends ? describe_end(success.seat, changes) : describe_score(success.seat, changes);
}

void Race::describe(const Mistake& mistake, Changes& changes) const {
  describe_score(mistake.seat, changes);
  changes.replace_for(mistake.seat, "/state/mistake_count", racers_[mistake.seat].mistake_count);
}

void Race::describe(const Hinted& hinted, Changes& changes) const {
  describe_score(hinted.seat, changes);
  const Racer& racer = racers_[hinted.seat];
  if (!racer.has_new_hint) return;
  changes.add_for(hinted.seat, fmt::format("/state/hints/{}", racer.hinted.size() - 1),
                  explain_hint(*this, hinted.tile));
}

void Race::describe_score(Seat seat, Changes& changes) const {
  changes.replace_for(seat, "/state/score", score_of(seat));
  changes.replace_for(seat, "/state/points", racers_[seat].points);
  changes.replace_standing(seat, fmt::format("/state/players/{}", seat), shown_player(seat));
}

// The room sends a new view to whoever has finished.
void Race::describe_end(Seat seat, Changes& changes) const {
  is_one_table_ ? changes.resend_view() : describe_score(seat, changes);
}

int64_t Race::score_of(Seat seat) const {
  return running_score(seat, racers_[seat].pays_for_time ? racers_[seat].time : GameTime());
}

std::optional<Result> Race::result(Seat seat) const {
  const Racer& racer = racers_[seat];
  if (racer.is_playing()) return std::nullopt;
  Result ending{
      .score = score_of(seat), .play_time = racer.time, .waived = score_of(seat) - running_score(seat, racer.time)};
  if (racer.status == Status::quit) ending.outcome = Outcome::gave_up;
  if (racer.status == Status::ended) ending.outcome = Outcome::ended;
  return ending;
}

Progress Race::progress(Seat seat) const {
  return {.done = tile_count_ - tiles_left(seat),
          .total = tile_count_,
          .score = score_of(seat),
          .mistakes = racers_[seat].mistake_count,
          .is_stuck = racers_[seat].setbacks >= setbacks_until_stuck};
}

std::optional<Attempt> Race::attempt_in(const Success& success) const {
  if (!success.tiles) return std::nullopt;
  std::optional<Attempt> attempt = attempt_of(*this, success.seat, "right", judge_match(*success.tiles));
  // A hint has told the tile's readings, so the match is no proof of knowing them.
  const TileIds& hinted = racers_[success.seat].hinted;
  if (attempt && std::ranges::find_first_of(hinted, *success.tiles) != hinted.end()) attempt->fails = {"hint"};
  return attempt;
}

std::optional<Attempt> Race::attempt_in(const Mistake& mistake) const {
  return mistake.again ? std::nullopt
                       : attempt_of(*this, mistake.seat, mistake.is_claim() ? "missed" : "wrong", mistake);
}

std::optional<Attempt> Race::attempt_in(const Hinted& hinted) const {
  return attempt_of(*this, hinted.seat, "hint", {.tiles = {hinted.tile}, .readings = face(hinted.tile).readings});
}

ShownPlayer Race::shown_player(Seat seat) const {
  const Racer& racer = racers_[seat];
  return {racer.status, racer.arrival.count(), running_score(seat, racer.time), racer.points, tiles_left(seat)};
}

CommonRaceView Race::common_race_view(const Viewer& viewer) const {
  CommonRaceView common{has_macrons_, adjustments_};
  for (Seat seat = 0; seat < seats(); ++seat) {
    const ShownPlayer player = shown_player(seat);
    common.players.push_back(viewer.sees_standing_of(seat) ? player : ShownPlayer{player.status, player.late_ms});
  }
  return common;
}

OwnRaceView Race::own_race_view(const Viewer& viewer) const {
  if (!viewer.seat) return {};
  const Racer& racer = racers_[*viewer.seat];
  OwnRaceView own{score_of(*viewer.seat), racer.points, racer.mistake_count};
  if (!viewer.is_paused) {
    for (const TileId id : racer.hinted) own.hints.push_back(explain_hint(*this, id));
  }
  if (racer.is_playing()) return own;
  // A wrong claim is listed with a whole match, which a second tab could buy by giving up.
  const bool withholds_claims =
      result(*viewer.seat)->outcome != Outcome::finished && std::ranges::any_of(racers_, &Racer::is_playing);
  own.mistakes.emplace();
  for (const ListedMistake& listed : racer.mistakes) {
    if (!withholds_claims || !listed.mistake.is_claim()) own.mistakes->push_back(explain_mistake(*this, listed));
  }
  return own;
}

std::string Race::account_of(Seat seat, const std::string& name, size_t most_mistakes) const {
  const Racer& racer = racers_[seat];
  std::string text =
      fmt::format("\n{}: {} in {}; {}. {}.\n", name, count_of(score_of(seat), "point"), clock_time(racer.time),
                  ending_of(racer.status), count_of(static_cast<int64_t>(racer.mistake_count), "mistake"));
  const auto shown = std::span(racer.mistakes).first(std::min(racer.mistakes.size(), most_mistakes));
  for (const ListedMistake& listed : shown) text += paragraph_about(explain_mistake(*this, listed));
  if (shown.size() < racer.mistake_count) text += fmt::format("\n  And {} more.\n", racer.mistake_count - shown.size());
  return text;
}

std::string Race::transcript(std::span<const std::string> names, const Viewer& reader) const {
  std::string text = title() + "\n";
  if (reader.seat && !reader.sees_mistakes)
    return text + account_of(*reader.seat, names[*reader.seat], mistakes_in_a_transcript);
  for (Seat seat = 0; seat < seats(); ++seat) text += account_of(seat, names[seat], mistakes_in_a_transcript / seats());
  return text;
}

Review Race::review(const Library& /*library*/) const {
  std::vector<const ListedMistake*> all;
  for (const Racer& racer : racers_) {
    for (const ListedMistake& listed : racer.mistakes) all.push_back(&listed);
  }
  return review_of(*this, all);
}

}  // namespace ludus::games::tiles
