#pragma once

#include "server/games/adapter.hpp"
#include "server/games/language.hpp"
#include "server/games/target_word/probe.hpp"

// Target Word's actions, events and views.
namespace ludus::games::target_word {

// How targets were drawn.
struct Draw {
  Omittable<bool> from_few;  // so few words were unmarked that a target could be worked out
  Omittable<bool> list_restarted;
};
BOOST_DESCRIBE_STRUCT(Draw, (), (from_few, list_restarted))

// A Latin word that is spelt like a target.
struct Meaning {
  std::string entry;
  std::string meaning;
};
BOOST_DESCRIBE_STRUCT(Meaning, (), (entry, meaning))
using Meanings = std::vector<Meaning>;

// The words of a Latin game's length, beside the built-in forms. A space parts those of a list.
struct LatinStock {
  std::string targets;      // all that could be drawn
  std::string suggestions;  // for computers and the review
  std::string own_forms;    // of the room's vocabulary
  std::string unfit;        // the forms of obscene words
  bool has_syllabus = false;
};
BOOST_DESCRIBE_STRUCT(LatinStock, (), (targets, suggestions, own_forms, unfit, has_syllabus))

struct LatinDeal {
  LatinStock stock;
  std::vector<Meanings> glosses;  // by seat
  bool any_letters = false;       // the class knows too few words for a strict game
};
BOOST_DESCRIBE_STRUCT(LatinDeal, (), (stock, glosses, any_letters))

struct Dealt : Draw {
  static constexpr std::string_view type = "deal";
  std::vector<std::string> targets;
  bool strict = true;
  int64_t turn_seconds = 0;
  Omittable<LatinDeal> latin;
};
BOOST_DESCRIBE_STRUCT(Dealt, (Draw), (type, targets, strict, turn_seconds, latin))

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
  Omittable<std::string> word;  // in Latin, whose spelling may not be the one that was typed
};
BOOST_DESCRIBE_STRUCT(Reply, (), (result, word))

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
  Omittable<Meanings> glosses;
};
BOOST_DESCRIBE_STRUCT(Latecomer, (Draw), (type, target, glosses))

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
  Omittable<Meanings> glosses;
};
BOOST_DESCRIBE_STRUCT(ShownPlayer, (), (probes, passes, status, target, glosses))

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
  Omittable<Language> language;
  Omittable<bool> any_letters;
};
BOOST_DESCRIBE_STRUCT(CommonView, (), (length, turn, passed, list_restarted, players, language, any_letters))

// A probe beside the best one, with the number of words that could still be the target after it.
struct ReviewedProbe : Probe {
  std::string best;
  size_t left = 0;
  std::vector<std::string> examples;
};
BOOST_DESCRIBE_STRUCT(ReviewedProbe, (Probe), (best, left, examples))

struct ReviewedHunt {
  std::string_view target;
  size_t candidates = 0;
  std::vector<ReviewedProbe> steps;
  std::optional<size_t> certain_after;
  Omittable<Meanings> glosses;
};
BOOST_DESCRIBE_STRUCT(ReviewedHunt, (), (target, candidates, steps, certain_after, glosses))

struct Review {
  std::vector<ReviewedHunt> players;
};
BOOST_DESCRIBE_STRUCT(Review, (), (players))

}  // namespace ludus::games::target_word
