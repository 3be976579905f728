#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "common/text/ascii.hpp"
#include "server/games/tiles/race.hpp"

namespace ludus::games::tiles {
namespace {

constexpr size_t reviewed_mistakes = 30;

// With these, the transcript of a whole class still fits in what one connection may have waiting.
constexpr size_t mistakes_in_a_transcript = 640;

// "puellae: genitive singular feminine (puella, puellae, f.: girl)".
std::string line_about(const Json& tile) {
  std::vector<std::string> words;
  for (const Json& word : tile.at("words")) {
    const auto meaning = word.at("meaning").get<std::string>();
    words.push_back(fmt::format("{} ({}{}{})", word.at("summary").get<std::string>(),
                                word.at("entry").get<std::string>(), meaning.empty() ? "" : ": ", meaning));
  }
  if (words.empty()) words.emplace_back("matches only the other PRAEMIUM tile");
  return fmt::format("{}: {}", tile.at("text").get<std::string>(), fmt::join(words, "; or "));
}

std::string missed_match(const Json& tiles) {
  std::vector<std::string> named;
  for (const Json& tile : tiles) {
    named.push_back(tile.at("text").get<std::string>());
    if (tile.contains("closest"))
      named.back() += fmt::format(" ({})", tile.at("closest").at("name").get<std::string>());
  }
  return fmt::format("There was still a match: {}.", list_of(named));
}

std::string ending_of(const std::string& status) {
  static const std::map<std::string, std::string> endings = {{"cleared", "all tiles were cleared"},
                                                             {"no_more", "no match was left"},
                                                             {"time_up", "the time ran out"},
                                                             {"quit", "gave up"},
                                                             {"ended", "was stopped"}};
  return endings.at(status);
}

}  // namespace

Judgement Judgement::in_event(const Event& mistake) {
  Judgement judgement{.tiles = mistake.at("tiles"), .fails = mistake.at("fails")};
  for (const Json& tags : mistake.at("readings")) judgement.readings.push_back(latin::slot_of(tags.get<std::string>()));
  return judgement;
}

Event Race::mistake_event(std::string_view type, Seat seat, int64_t cost, const Judgement& judgement) {
  Event event = move_event(type, seat, -cost);
  event.update({{"result", "wrong"},
                {"tiles", judgement.tiles},
                {"readings", tags_of(judgement.readings)},
                {"fails", judgement.fails}});
  return event;
}

Decision Race::wrong_claim(Event mistake, const std::string& explanation) {
  const auto points = mistake.at("points").get<int64_t>();
  Decision decision{
      .reply = {{"result", "wrong"}, {"points", points}, {"penalty", -points}, {"explanation", explanation}}};
  decision.events.push_back(std::move(mistake));
  return decision;
}

Decision Race::wrong_match(Seat seat, const Judgement& judgement, GameTime now) const {
  for (const TileId id : judgement.tiles) require_seen(seat, id, now);
  Decision decision;
  decision.events.push_back(mistake_event(match_action().name, seat, cost_of_wrong_match, judgement));
  decision.reply = shown_mistake({decision.events.back(), now});
  decision.reply.update({{"result", "wrong"}, {"points", -cost_of_wrong_match}});
  return decision;
}

void Race::note_mistake(Racer& racer, const Event& mistake, GameTime at) {
  if (mistake.contains("again")) {
    if (!racer.last_claim) return;
    Json& points = racer.mistakes[*racer.last_claim].event.at("points");
    points = points.get<int64_t>() + mistake.at("points").get<int64_t>();
    return;
  }
  const bool is_listed = ++racer.mistake_count <= max_listed_mistakes;
  if (mistake.at("type") == "no_more")
    racer.last_claim = is_listed ? std::optional(racer.mistakes.size()) : std::nullopt;
  if (is_listed) racer.mistakes.push_back({mistake, at});
}

Decision Race::decide_hint(Seat seat, TileId id, GameTime now) const {
  require_readable(seat, id);
  require_seen(seat, id, now);
  Decision decision{.reply = shown_hint(id)};
  decision.events.push_back(move_event("hint", seat, -cost_of_hint));
  decision.events.back()["tile"] = id;
  return decision;
}

std::vector<Seat> Race::could_use_help_in(const Event& event) const {
  const bool is_hint = event.at("type") == "hint";
  if (!is_hint && !event.contains("shown")) return {};
  const TileIds tiles = is_hint ? TileIds{event.at("tile").get<TileId>()} : event.at("tiles").get<TileIds>();
  std::vector<Seat> others;
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (seat == event.at("seat").get<Seat>() || !awaits(seat)) continue;
    if (is_hint && std::ranges::count(racers_[seat].hinted, tiles.front()) > 0) continue;
    if (std::ranges::none_of(tiles, [&](TileId id) { return has_taken(seat, id); })) others.push_back(seat);
  }
  return others;
}

Json Race::shown_hint(TileId id) const {
  const Json tile = described(id);
  return {{"points", -cost_of_hint},
          {"penalty", cost_of_hint},
          {"tiles", Json::array({tile})},
          {"explanation", line_about(tile)}};
}

Json Race::shown_hints(Seat seat) const {
  Json hints = Json::array();
  for (const TileId id : racers_[seat].hinted) hints.push_back(shown_hint(id));
  return hints;
}

Json Race::shown_mistake(const Mistake& mistake) const {
  const Judgement judgement = Judgement::in_event(mistake.event);
  Json tiles = Json::array();
  std::string explanation;
  for (size_t place = 0; place < judgement.tiles.size(); ++place) {
    Json& tile = tiles.emplace_back(described(judgement.tiles[place]));
    if (place < judgement.readings.size()) {
      const latin::Slot& closest = judgement.readings[place];
      tile["closest"] = {{"tags", latin::tags_of(closest)}, {"name", latin::name_of(closest)}};
    }
    explanation += line_about(tile) + "\n";
  }
  const std::string verdict = judgement.fails.empty() ? missed_match(tiles) : verdict_on(judgement);
  return {{"action", mistake.event.at("type")},
          {"at_ms", mistake.at.count()},
          {"penalty", -mistake.event.at("points").get<int64_t>()},
          {"tiles", std::move(tiles)},
          {"fails", judgement.fails},
          {"verdict", verdict},
          {"explanation", explanation + verdict}};
}

std::string Race::account_of(Seat seat, const std::string& name, size_t most_mistakes) const {
  const Racer& racer = racers_[seat];
  std::string text =
      fmt::format("\n{}: {} in {}; {}. {}.\n", name, count_of(score_of(seat), "point"), clock_time(racer.time),
                  ending_of(racer.status), count_of(static_cast<int64_t>(racer.mistake_count), "mistake"));
  const size_t listed = std::min(racer.mistakes.size(), most_mistakes);
  for (const Mistake& mistake : std::span(racer.mistakes).first(listed)) {
    const Json shown = shown_mistake(mistake);
    text += fmt::format("\n  At {}, a wrong {} cost {}.\n", clock_time(mistake.at),
                        shown.at("action") == "no_more" ? "\"no more matches\"" : match_action().name,
                        shown.at("penalty").get<int64_t>());
    for (const std::string_view line : split(shown.at("explanation").get_ref<const std::string&>(), '\n')) {
      text += fmt::format("    {}\n", line);
    }
  }
  if (listed < racer.mistake_count) text += fmt::format("\n  And {} more.\n", racer.mistake_count - listed);
  return text;
}

std::string Race::transcript(std::span<const std::string> names) const {
  std::string text = title() + "\n";
  for (Seat seat = 0; seat < seats(); ++seat) text += account_of(seat, names[seat], mistakes_in_a_transcript / seats());
  return text;
}

std::string Race::transcript_for_pupil(std::span<const std::string> names, Seat seat) const {
  return title() + "\n" + account_of(seat, names[seat], mistakes_in_a_transcript);
}

Json Race::review(const Library& /*library*/) const {
  using Tally = std::pair<int64_t, const Mistake*>;
  std::map<std::string, int64_t> fails;
  std::map<std::pair<std::string, TileIds>, Tally> by_tiles;
  for (const Racer& racer : racers_) {
    for (const Mistake& mistake : racer.mistakes) {
      Judgement judgement = Judgement::in_event(mistake.event);
      for (const std::string& property : judgement.fails) ++fails[property];
      std::ranges::sort(judgement.tiles);
      ++by_tiles.try_emplace({mistake.event.at("type"), judgement.tiles}, 0, &mistake).first->second.first;
    }
  }
  std::vector<Tally> tallies;
  tallies.reserve(by_tiles.size());
  for (const auto& [tiles, tally] : by_tiles) tallies.push_back(tally);
  std::ranges::stable_sort(tallies, std::greater(), &Tally::first);
  Json mistakes = Json::array();
  for (const auto& [count, mistake] : std::span(tallies).first(std::min(tallies.size(), reviewed_mistakes))) {
    mistakes.emplace_back(shown_mistake(*mistake))["count"] = count;
  }
  return {{"fails", fails}, {"mistakes", std::move(mistakes)}};
}

}  // namespace ludus::games::tiles
