#pragma once

#include "common/words/path.hpp"
#include "server/games/adapter.hpp"
#include "server/games/latin_gloss.hpp"

namespace ludus {
BOOST_DESCRIBE_ENUM(Reuse, none, apart, any)
}

// Bog's actions, events and views.
namespace ludus::games::bog {

// The options that still matter once the board is dealt.
struct Terms {
  std::string board;
  int64_t seconds = 0;
  size_t min_length = 0;
  Reuse reuse = Reuse::none;
  bool bare_q = false;
  bool cancel_shared = false;

  PathRules path_rules() const { return {reuse, bare_q}; }
};
BOOST_DESCRIBE_STRUCT(Terms, (), (board, seconds, min_length, reuse, bare_q, cancel_shared))

struct GlossedWord {
  std::string word;
  std::vector<size_t> senses;  // three places among the texts for each: its entry, its meaning and its reading
};
BOOST_DESCRIBE_STRUCT(GlossedWord, (), (word, senses))

// What a Latin round has besides. It is whole, so the round outlasts its vocabulary.
struct LatinDealt {
  bool keeps_to_syllabus = false;
  std::string unoffered;  // words that score, but are not listed as missed
  std::string unfit;
  std::vector<std::string> texts;
  std::vector<GlossedWord> glosses;  // of all the board's words, in the order of their skeletons
};
BOOST_DESCRIBE_STRUCT(LatinDealt, (), (keeps_to_syllabus, unoffered, unfit, texts, glosses))

struct Dealt {
  static constexpr std::string_view type = "deal";
  Terms options;
  std::string common;  // the board's words, each followed by a space
  std::string rare;
  size_t seats = 0;
  Omittable<LatinDealt> latin;
};
BOOST_DESCRIBE_STRUCT(Dealt, (), (type, options, common, rare, seats, latin))

struct Enter {
  static constexpr std::string_view type = "word";
  std::string word;
};
BOOST_DESCRIBE_STRUCT(Enter, (), (type, word))

struct Propose {
  static constexpr std::string_view type = "propose";
  std::string word;
};
BOOST_DESCRIBE_STRUCT(Propose, (), (type, word))

struct Done {
  static constexpr std::string_view type = "done";
};
BOOST_DESCRIBE_STRUCT(Done, (), (type))

BOOST_DEFINE_ENUM_CLASS(Verdict, pending, approved, rejected)

struct Reply {
  int64_t points = 0;
  Omittable<Verdict> status;    // of a proposal
  Omittable<std::string> word;  // a Latin one, as it is shown
  Omittable<std::vector<Sense>> senses;
};
BOOST_DESCRIBE_STRUCT(Reply, (), (points, status, word, senses))

struct Found {
  static constexpr std::string_view type = "word";
  Seat seat = 0;
  std::string word;
  int64_t points = 0;
};
BOOST_DESCRIBE_STRUCT(Found, (), (type, seat, word, points))

struct Proposed {
  static constexpr std::string_view type = "proposal";
  Seat seat = 0;
  std::string word;
};
BOOST_DESCRIBE_STRUCT(Proposed, (), (type, seat, word))

struct Ruled {
  static constexpr std::string_view type = "ruling";
  std::string word;
  bool approved = false;
  bool unchecked = false;  // nobody but a player has vouched for the word
};
BOOST_DESCRIBE_STRUCT(Ruled, (), (type, word, approved, unchecked))

struct Proposal {
  std::string word;
  Verdict status = Verdict::pending;
};
BOOST_DESCRIBE_STRUCT(Proposal, (), (word, status))

struct ListedWord {
  std::string_view word;
  int64_t points = 0;
  bool common = false;
  std::vector<Seat> found_by;
  Omittable<std::vector<Sense>> senses;
};
BOOST_DESCRIBE_STRUCT(ListedWord, (), (word, points, common, found_by, senses))

struct OwnView {
  std::vector<std::string_view> words;
  std::vector<int64_t> points;
  std::span<const Proposal> proposals;
  Omittable<std::vector<ListedWord>> beyond_syllabus;
};
BOOST_DESCRIBE_STRUCT(OwnView, (), (words, points, proposals, beyond_syllabus))

struct ShownPlayer {
  size_t count = 0;
  std::string_view status;
  Omittable<double> share;
};
BOOST_DESCRIBE_STRUCT(ShownPlayer, (), (count, status, share))

struct CommonView {
  std::optional<std::vector<std::vector<std::string>>> board;
  std::vector<ShownPlayer> players;
  Omittable<std::vector<ListedWord>> solution;
};
BOOST_DESCRIBE_STRUCT(CommonView, (), (board, players, solution))

struct Totals {
  int64_t rounds = 1;
  int64_t words = 0;
  int64_t points = 0;
  int64_t board_words = 0;
  int64_t board_points = 0;
};
BOOST_DESCRIBE_STRUCT(Totals, (), (rounds, words, points, board_words, board_points))

struct Review {
  std::map<std::string, Path> paths;
};
BOOST_DESCRIBE_STRUCT(Review, (), (paths))

}  // namespace ludus::games::bog
