#pragma once

#include "server/games/adapter.hpp"
#include "server/games/tiles/face.hpp"

// The actions, events and views that Dracones and Parimpar share.
namespace ludus::games::tiles {

using TileId = size_t;
using TileIds = std::vector<TileId>;

struct DealtRace {
  static constexpr std::string_view type = "deal";
  int64_t seconds = 0;
  bool macrons = true;
  size_t seats = 0;
  Omittable<bool> british;  // the order of cases
  Omittable<std::vector<std::string>> adjustments;
};
BOOST_DESCRIBE_STRUCT(DealtRace, (), (type, seconds, macrons, seats, british, adjustments))

struct AskHint {
  static constexpr std::string_view type = "hint";
  TileId tile = 0;
};
BOOST_DESCRIBE_STRUCT(AskHint, (), (type, tile))

BOOST_DEFINE_ENUM_CLASS(Status, playing, cleared, no_more, time_up, quit, ended)

// The actions that can be right or wrong: taking a pair, taking a group, and claiming that nothing can be taken.
BOOST_DEFINE_ENUM_CLASS(MoveType, match, group, no_more)

// Tiles with one reading each: those that make them a match, or else those that come closest.
struct Judgement {
  TileIds tiles;
  std::vector<latin::Slot> readings;
  std::vector<std::string> fails;  // properties
};
BOOST_DESCRIBE_STRUCT(Judgement, (), (tiles, readings, fails))

struct Success {
  static constexpr std::string_view result = "right";
  MoveType type = MoveType::no_more;
  Seat seat = 0;
  int64_t points = 0;
  Omittable<TileIds> tiles;  // that it takes
  Omittable<Status> ends;
};
BOOST_DESCRIBE_STRUCT(Success, (), (result, type, seat, points, tiles, ends))

// A wrong claim's judgement is of a match that was there.
struct Mistake : Judgement {
  static constexpr std::string_view result = "wrong";
  MoveType type = MoveType::no_more;
  Seat seat = 0;
  int64_t points = 0;
  Omittable<bool> again;    // it repeats a claim about the same tiles, so it costs but is no new mistake
  Omittable<size_t> shown;  // how many of the tiles its player has been shown as help

  bool is_claim() const { return type == MoveType::no_more; }
};
BOOST_DESCRIBE_STRUCT(Mistake, (Judgement), (result, type, seat, points, again, shown))

struct Hinted : AskHint {
  Seat seat = 0;
  int64_t points = 0;
};
BOOST_DESCRIBE_STRUCT(Hinted, (AskHint), (seat, points))

struct Withdrawn {
  static constexpr std::string_view type = "stop";
  Seat seat = 0;
  Status ends = Status::ended;
};
BOOST_DESCRIBE_STRUCT(Withdrawn, (), (type, seat, ends))

struct Reply {
  std::string_view result;
  int64_t points = 0;
  std::string explanation;
  Omittable<int64_t> penalty;
  Omittable<TileIds> shown;
};
BOOST_DESCRIBE_STRUCT(Reply, (), (result, points, explanation, penalty, shown))

struct ExplainedWord {
  std::string_view entry;
  std::string_view meaning;
  Readings readings;
  std::string summary;
};
BOOST_DESCRIBE_STRUCT(ExplainedWord, (), (entry, meaning, readings, summary))

struct NamedReading {
  latin::Slot tags;
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NamedReading, (), (tags, name))

struct ExplainedTile {
  TileId id = 0;
  std::string_view text;
  std::vector<ExplainedWord> words;
  Omittable<std::string_view> colour;
  Omittable<NamedReading> closest;
};
BOOST_DESCRIBE_STRUCT(ExplainedTile, (), (id, text, words, colour, closest))

struct Explanation {
  int64_t penalty = 0;
  std::vector<ExplainedTile> tiles;
  std::string explanation;
  Omittable<int64_t> points;  // in a hint or a reply
};
BOOST_DESCRIBE_STRUCT(Explanation, (), (penalty, tiles, explanation, points))

struct ExplainedMistake : Explanation {
  MoveType action = MoveType::no_more;
  int64_t at_ms = 0;
  std::vector<std::string> fails;
  std::string verdict;
  Omittable<std::string_view> result;  // in a reply
  Omittable<int64_t> count;            // in a review
};
BOOST_DESCRIBE_STRUCT(ExplainedMistake, (Explanation), (action, at_ms, fails, verdict, result, count))

struct OwnRaceView {
  int64_t score = 0;
  int64_t points = 0;
  size_t mistake_count = 0;
  std::vector<Explanation> hints;
  Omittable<std::vector<ExplainedMistake>> mistakes;
};
BOOST_DESCRIBE_STRUCT(OwnRaceView, (), (score, points, mistake_count, hints, mistakes))

struct ShownPlayer {
  Status status = Status::playing;
  int64_t late_ms = 0;
  int64_t score = 0;
  int64_t points = 0;
  size_t tiles_left = 0;
};
BOOST_DESCRIBE_STRUCT(ShownPlayer, (), (status, late_ms, score, points, tiles_left))

struct CommonRaceView {
  bool macrons = true;
  Omittable<std::vector<std::string>> adjustments;
  std::vector<ShownPlayer> players;
};
BOOST_DESCRIBE_STRUCT(CommonRaceView, (), (macrons, adjustments, players))

struct Review {
  std::map<std::string, int64_t> fails;
  std::vector<ExplainedMistake> mistakes;
};
BOOST_DESCRIBE_STRUCT(Review, (), (fails, mistakes))

}  // namespace ludus::games::tiles
