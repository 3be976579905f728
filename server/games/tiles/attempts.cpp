#include <algorithm>

#include "common/latin/topic.hpp"
#include "server/games/tiles/race.hpp"

namespace ludus::games::tiles {
namespace {

constexpr size_t setbacks_until_stuck = 3;

// The room's own words come first, so a spelling of several words is put down to the one that was dealt.
Attempt::Form form_of(const Face& face, const latin::Slot& reading) {
  const auto word = std::ranges::find_if(
      face.words, [&reading](const Face::Word& one) { return std::ranges::count(one.readings, reading) > 0; });
  return {face.text, word->entry, latin::tags_of(reading), word->column};
}

}  // namespace

Progress Race::progress(Seat seat) const {
  const Racer& racer = racers_[seat];
  return {.done = tile_count_ - tiles_left(seat),
          .total = tile_count_,
          .score = score_of(seat),
          .mistakes = racer.mistake_count,
          .is_stuck = racer.setbacks >= setbacks_until_stuck};
}

std::optional<Attempt> Race::attempt_in(const Event& event) const {
  if (event.contains("again")) return std::nullopt;
  Attempt attempt{.kind = event.value("result", "")};
  Judgement judgement;
  if (event.at("type") == "hint") {
    attempt.kind = "hint";
    judgement = {.tiles = {event.at("tile").get<TileId>()}, .readings = face(event.at("tile")).readings};
  } else if (attempt.kind == "wrong") {
    judgement = Judgement::in_event(event);
    if (event.at("type") == "no_more") attempt.kind = "missed";
  } else if (event.at("type") == match_action().name) {
    judgement = judge_match(event.at("tiles"));
  } else {
    return std::nullopt;
  }
  // PRAEMIUM has no grammar, so it counts only when it is overlooked.
  if (judgement.readings.empty() && attempt.kind != "missed") return std::nullopt;
  attempt.seat = event.at("seat");
  attempt.fails = std::move(judgement.fails);
  const bool tests_grammar = attempt.kind != "missed" && attempt.fails != std::vector<std::string>{"colour"};
  for (size_t place = 0; place < std::min(judgement.tiles.size(), judgement.readings.size()); ++place) {
    const latin::Slot& reading = judgement.readings[place];
    const Attempt::Form& form = attempt.forms.emplace_back(form_of(face(judgement.tiles[place]), reading));
    if (tests_grammar) attempt.skills.push_back(latin::Topic{latin::row_of(reading), form.column}.skill());
  }
  return attempt;
}

}  // namespace ludus::games::tiles
