#pragma once

#include "server/games/tiles/messages.hpp"
#include "server/games/tiles/parimpar/group.hpp"

// The deal, actions and views that only Parimpar has.
namespace ludus::games::parimpar {

struct Tile : tiles::Face {
  Colour colour = Colour::red;
};
BOOST_DESCRIBE_STRUCT(Tile, (tiles::Face), (colour))

// A level as it was at the deal. The rules use only its name and its value, and players are shown the rest.
struct DealtLevel {
  std::string name;
  int64_t value = 0;
  std::vector<std::string> tenses;
  std::vector<std::string> moods;
  std::vector<std::string> voices;
  std::vector<std::string> conjugations;
  bool deponents = false;
  Omittable<std::vector<uint8_t>> persons;  // unless it has all
  Omittable<std::vector<std::string>> numbers;
};
BOOST_DESCRIBE_STRUCT(DealtLevel, (), (name, value, tenses, moods, voices, conjugations, deponents, persons, numbers))

struct Dealt : tiles::DealtRace {
  DealtLevel level;
  bool shared = false;
  std::vector<Tile> tiles;
};
BOOST_DESCRIBE_STRUCT(Dealt, (tiles::DealtRace), (level, shared, tiles))

struct TakeGroup {
  static constexpr std::string_view type = "group";
  tiles::TileIds ids;
};
BOOST_DESCRIBE_STRUCT(TakeGroup, (), (type))

struct Claim {
  static constexpr std::string_view type = "no_more";
  std::optional<int64_t> version;  // of the table that it is about
};
BOOST_DESCRIBE_STRUCT(Claim, (), (type))

struct ShownTile {
  tiles::TileId id = 0;
  std::optional<std::string_view> text;
  Colour colour = Colour::red;
  size_t place = 0;
};
BOOST_DESCRIBE_STRUCT(ShownTile, (), (id, text, colour, place))

struct OwnView : tiles::OwnRaceView {
  std::span<const tiles::TileId> shown;
  size_t stack = 0;
  int64_t version = 0;
  std::vector<ShownTile> tiles;
};
BOOST_DESCRIBE_STRUCT(OwnView, (tiles::OwnRaceView), (shown, stack, version, tiles))

struct CommonView : tiles::CommonRaceView {
  DealtLevel level;
  std::string_view level_about;
};
BOOST_DESCRIBE_STRUCT(CommonView, (tiles::CommonRaceView), (level, level_about))

}  // namespace ludus::games::parimpar
