#pragma once

#include "server/games/tiles/race.hpp"

namespace ludus::games::tiles {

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
