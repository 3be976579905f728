#pragma once

#include "server/games/game_type.hpp"
#include "server/games/tiles/options.hpp"
#include "server/games/tiles/race.hpp"

namespace ludus::games::tiles {

// Every tile of a deal holds all the words that its spelling can be, and a list may have thousands of one spelling.
inline constexpr size_t max_deal_bytes = size_t{128} * 1024;

// A deal without its tiles and seats.
inline DealtRace race_with(const CommonOptions& options, const Words& words, std::vector<std::string> adjustments) {
  DealtRace race{.seconds = options.seconds,
                 .macrons = words.has_macrons(),
                 .british = if_true(options.latin.case_order == latin::CaseOrder::british)};
  if (!adjustments.empty()) race.adjustments = std::move(adjustments);
  return race;
}

// Gives the deal as an event, or throws a Refusal.
Event within_limit(auto dealt) {
  if (json_text(dealt).size() <= max_deal_bytes) return Event::of(std::move(dealt));
  throw Refusal("bad_option",
                "The tiles have more entries and meanings than a game can hold. Shorten the longest "
                "meanings of the vocabulary, and remove the words that it repeats.");
}

// A game whose preparation makes the whole deal but for the number of seats.
template <class Chosen, class Rules>
class TileGameType : public GameTypeWith<Chosen, Rules> {
 public:
  Deal deal(const games::Options& /*options*/, size_t seats, const Library& /*library*/, const UsedWords& /*used*/,
            const Event& prepared) const final {
    return this->with_seats(prepared, seats);
  }

 protected:
  explicit TileGameType(Description description) : GameTypeWith<Chosen, Rules>(as_a_race(std::move(description))) {}

 private:
  static Description as_a_race(Description description) {
    description.subject = "Latin";
    description.max_seats = max_racers;
    description.progress_unit = "tiles";
    description.figures.update(
        {{"hint_cost", cost_of_hint}, {"ms_for_one_point", GameTime(time_that_costs_a_point).count()}});
    return description;
  }
};

}  // namespace ludus::games::tiles
