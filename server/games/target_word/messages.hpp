#pragma once

#include "server/games/adapter.hpp"
#include "server/games/target_word/probe.hpp"

// Target Word's actions, events and views.
namespace ludus::games::target_word {

// How targets were drawn.
struct Draw {
  Omittable<bool> from_few;  // so few words were unmarked that a target could be worked out
  Omittable<bool> list_restarted;
};
BOOST_DESCRIBE_STRUCT(Draw, (), (from_few, list_restarted))

struct Dealt : Draw {
  static constexpr std::string_view type = "deal";
  std::vector<std::string> targets;
  bool strict = true;
  int64_t turn_seconds = 0;
};
BOOST_DESCRIBE_STRUCT(Dealt, (Draw), (type, targets, strict, turn_seconds))

struct Play {
  static constexpr std::string_view type = "probe";
  std::string word;
};
BOOST_DESCRIBE_STRUCT(Play, (), (type, word))

// What a player writes down about one position of their target.
struct Note {
  static constexpr std::string_view type = "notes";
  size_t position = 0;
  std::string crossed;
  std::string pinned;  // one letter, or empty
};
BOOST_DESCRIBE_STRUCT(Note, (), (type, position, crossed, pinned))

struct Reply {
  Answer result = Answer::even;
};
BOOST_DESCRIBE_STRUCT(Reply, (), (result))

struct Probed : Probe {
  static constexpr std::string_view type = "probe";
  Seat seat = 0;
};
BOOST_DESCRIBE_STRUCT(Probed, (Probe), (type, seat))

struct Noted : Note {
  Seat seat = 0;
};
BOOST_DESCRIBE_STRUCT(Noted, (Note), (seat))

struct Withdrawn {
  static constexpr std::string_view type = "withdraw";
  Seat seat = 0;
  Outcome outcome = Outcome::ended;
};
BOOST_DESCRIBE_STRUCT(Withdrawn, (), (type, seat, outcome))

struct Latecomer : Draw {
  static constexpr std::string_view type = "arrival";
  std::string target;
};
BOOST_DESCRIBE_STRUCT(Latecomer, (Draw), (type, target))

struct ShownNote {
  std::string crossed;
  std::optional<std::string> pinned;
};
BOOST_DESCRIBE_STRUCT(ShownNote, (), (crossed, pinned))

struct OwnView {
  Omittable<std::span<const ShownNote>> notes;
};
BOOST_DESCRIBE_STRUCT(OwnView, (), (notes))

struct ShownPlayer {
  std::vector<Probe> probes;
  int passes = 0;
  std::string_view status;
  std::optional<std::string_view> target;
};
BOOST_DESCRIBE_STRUCT(ShownPlayer, (), (probes, passes, status, target))

struct PassedTurn {
  Seat seat = 0;
  std::string_view reason;
};
BOOST_DESCRIBE_STRUCT(PassedTurn, (), (seat, reason))

struct CommonView {
  size_t length = 0;
  std::optional<Seat> turn;
  std::optional<PassedTurn> passed;
  bool list_restarted = false;
  std::vector<ShownPlayer> players;
};
BOOST_DESCRIBE_STRUCT(CommonView, (), (length, turn, passed, list_restarted, players))

// A probe beside the best one, with the number of words that could still be the target after it.
struct ReviewedProbe : Probe {
  std::string_view best;
  size_t left = 0;
  std::vector<std::string_view> examples;
};
BOOST_DESCRIBE_STRUCT(ReviewedProbe, (Probe), (best, left, examples))

struct ReviewedHunt {
  std::string_view target;
  size_t candidates = 0;
  std::vector<ReviewedProbe> steps;
  std::optional<size_t> certain_after;
};
BOOST_DESCRIBE_STRUCT(ReviewedHunt, (), (target, candidates, steps, certain_after))

struct Review {
  std::vector<ReviewedHunt> players;
};
BOOST_DESCRIBE_STRUCT(Review, (), (players))

}  // namespace ludus::games::target_word
