#pragma once

#include "server/games/tiles/race.hpp"

namespace ludus::games::tiles {

// Every tile of a deal holds all the words that its spelling can be, and a list may have thousands of one spelling.
inline constexpr size_t max_deal_bytes = size_t{128} * 1024;

// Gives the deal back, or throws a Refusal.
inline Event within_limit(Event deal) {
  if (to_text(deal).size() <= max_deal_bytes) return deal;
  throw Refusal("bad_option",
                "The tiles have more entries and meanings than a game can hold. Shorten the longest "
                "meanings of the vocabulary, and remove the words that it repeats.");
}

// A game whose preparation makes the whole deal but for the number of seats.
class TileGameType : public GameType {
 public:
  const GameInfo& info() const final { return info_; }
  Json with_defaults(const Json& options, size_t /*seats*/) const final { return options; }

  Deal deal(const Json& /*options*/, size_t seats, const Library& /*library*/, const UsedWords& /*used*/,
            Json prepared) const final {
    prepared["seats"] = seats;
    return {.event = std::move(prepared)};
  }

 protected:
  TileGameType(std::string id, std::string title, std::vector<Board> boards)
      : info_{.id = std::move(id),
              .title = std::move(title),
              .max_seats = max_racers,
              .boards = std::move(boards),
              .progress_unit = "tiles",
              .deal_options = {"seed", "tiles"}} {}

 private:
  GameInfo info_;
};

}  // namespace ludus::games::tiles
