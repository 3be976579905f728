#pragma once

#include "server/games/tiles/dracones/layout.hpp"
#include "server/games/tiles/messages.hpp"

// The deal, actions and views that only Dracones has.
namespace ludus::games::dracones {

BOOST_DEFINE_ENUM_CLASS(Kind, noun, adjective, praemium)
BOOST_DESCRIBE_STRUCT(Position, (), (x, y, z))

struct Tile : tiles::Face, Position {
  Kind kind = Kind::praemium;
};
BOOST_DESCRIBE_STRUCT(Tile, (tiles::Face, Position), (kind))

struct Dealt : tiles::DealtRace {
  std::vector<Tile> tiles;
};
BOOST_DESCRIBE_STRUCT(Dealt, (tiles::DealtRace), (tiles))

struct TakePair {
  static constexpr std::string_view type = "match";
  tiles::TileIds ids;
};
BOOST_DESCRIBE_STRUCT(TakePair, (), (type))

struct Claim {
  static constexpr std::string_view type = "no_more";
};
BOOST_DESCRIBE_STRUCT(Claim, (), (type))

struct ShownTile : Position {
  tiles::TileId id = 0;
  bool free = false;
  std::optional<std::string_view> text;
  std::optional<Kind> kind;
};
BOOST_DESCRIBE_STRUCT(ShownTile, (Position), (id, free, text, kind))

struct OwnView : tiles::OwnRaceView {
  std::vector<ShownTile> tiles;
};
BOOST_DESCRIBE_STRUCT(OwnView, (tiles::OwnRaceView), (tiles))

struct CommonView : tiles::CommonRaceView {
  int width = 0;
  int height = 0;
};
BOOST_DESCRIBE_STRUCT(CommonView, (tiles::CommonRaceView), (width, height))

}  // namespace ludus::games::dracones
