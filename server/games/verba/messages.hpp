#pragma once

#include "server/games/adapter.hpp"
#include "server/games/verba/question.hpp"

// The actions, events and views of Verba. protocol/schemas/verba.schema.json says what their fields mean.
namespace ludus::games::verba {

using QuestionId = size_t;
using QuestionOrder = std::vector<QuestionId>;

inline constexpr size_t max_players = 64;
inline constexpr int64_t points_for_a_question = 10;

// Actions.

struct Answer {
  static constexpr std::string_view type = "answer";
  QuestionId question = 0;
  std::optional<size_t> choice;
  std::optional<std::string> text;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (type, question, choice, text))

// Events.

struct Dealt : QuestionSet {
  static constexpr std::string_view type = "deal";
  int64_t cost = 0;  // of a wrong first try
  int64_t seconds = 0;
  bool led = false;
  std::vector<QuestionOrder> orders;  // by seat; empty ones in a led game, which keeps the order of the deal
};
BOOST_DESCRIBE_STRUCT(Dealt, (QuestionSet), (type, cost, seconds, led, orders))

struct Joined {
  static constexpr std::string_view type = "arrival";
  QuestionOrder order;
};
BOOST_DESCRIBE_STRUCT(Joined, (), (type, order))

struct Mark {
  bool right = false;
  Omittable<bool> slip;
  Omittable<std::string> taken_for;
  Omittable<std::string> skill;  // if a reading of another topic was given
};
BOOST_DESCRIBE_STRUCT(Mark, (), (right, slip, taken_for, skill))

struct Answered : Mark {
  static constexpr std::string_view type = "answer";
  Seat seat = 0;
  QuestionId question = 0;
  std::string given;
  bool first = false;  // only a first try scores
  bool comes_back = false;
  int64_t ms = 0;
};
BOOST_DESCRIBE_STRUCT(Answered, (Mark), (type, seat, question, given, first, comes_back, ms))

struct Revealed {
  static constexpr std::string_view type = "reveal";
  bool comes_back = false;
};
BOOST_DESCRIBE_STRUCT(Revealed, (), (type, comes_back))

struct MovedOn {
  static constexpr std::string_view type = "next";
};
BOOST_DESCRIBE_STRUCT(MovedOn, (), (type))

// The teacher has accepted a text for these questions, which makes these answers right.
struct Accepted {
  struct Mended {
    Seat seat = 0;
    size_t place = 0;  // among its answers
  };

  static constexpr std::string_view type = "accept";
  std::string text;
  std::vector<QuestionId> questions;
  std::vector<Mended> mended;
};
BOOST_DESCRIBE_STRUCT(Accepted::Mended, (), (seat, place))
BOOST_DESCRIBE_STRUCT(Accepted, (), (type, text, questions, mended))

// Views and replies.

BOOST_DEFINE_ENUM_CLASS(Status, playing, finished, time_up, quit, ended)
BOOST_DEFINE_ENUM_CLASS(Mastery, known, learnt, to_learn)

struct ShownQuestion : Asked {
  QuestionId id = 0;
  bool again = false;
};
BOOST_DESCRIBE_STRUCT(ShownQuestion, (Asked), (id, again))

struct Verdict : Solved {
  std::string_view result;
  QuestionId question = 0;
  Kind kind = Kind::meaning;
  std::string prompt;
  std::optional<std::string> reading;
  std::string given;
  Omittable<bool> slip;
  Omittable<std::string> taken_for;
  int64_t points = 0;
  bool comes_back = false;
  std::string explanation;
};
BOOST_DESCRIBE_STRUCT(Verdict, (Solved),
                      (result, question, kind, prompt, reading, given, slip, taken_for, points, comes_back,
                       explanation))

struct Summary {
  Kind kind = Kind::meaning;
  std::string prompt;
  std::optional<std::string> reading;
  std::string answer;
  std::string entry;
};
BOOST_DESCRIBE_STRUCT(Summary, (), (kind, prompt, reading, answer, entry))

struct Learnt : Summary {
  std::string given;
  Mastery outcome = Mastery::known;
};
BOOST_DESCRIBE_STRUCT(Learnt, (Summary), (given, outcome))

struct FirstTries : Summary {
  size_t right = 0;
  size_t wrong = 0;
};
BOOST_DESCRIBE_STRUCT(FirstTries, (Summary), (right, wrong))

struct ShownPlayer {
  Status status = Status::playing;
  int64_t score = 0;
  size_t done = 0;
  size_t streak = 0;
};
BOOST_DESCRIBE_STRUCT(ShownPlayer, (), (status, score, done, streak))

struct CommonView {
  size_t total = 0;
  int64_t cost = 0;
  Texts adjustments;
  std::vector<ShownPlayer> players;
};
BOOST_DESCRIBE_STRUCT(CommonView, (), (total, cost, adjustments, players))

struct OwnView {
  struct Led {
    size_t number = 0;
    bool revealed = false;
    std::optional<std::string> given;
  };

  std::optional<ShownQuestion> question;
  std::optional<Verdict> last;
  size_t left = 0;
  size_t right = 0;
  size_t wrong = 0;
  int64_t score = 0;
  size_t streak = 0;
  size_t best_streak = 0;
  std::optional<Led> led;
  Omittable<std::vector<Learnt>> learnt;
};
BOOST_DESCRIBE_STRUCT(OwnView::Led, (), (number, revealed, given))
BOOST_DESCRIBE_STRUCT(OwnView, (), (question, last, left, right, wrong, score, streak, best_streak, led, learnt))

struct Stage {
  struct Share {
    std::string text;
    size_t count = 0;
    bool right = false;
  };

  struct Solution : Solved {
    size_t right = 0;
    size_t wrong = 0;
    std::vector<Share> spread;
  };

  struct Led {
    size_t step = 0;
    size_t number = 0;
    size_t total = 0;
    bool is_last = false;
    ShownQuestion question;
    size_t answered = 0;
    size_t players = 0;
    std::optional<Solution> revealed;
  };

  size_t right = 0;
  size_t answered = 0;
  size_t best_streak = 0;
  std::optional<Led> led;
  std::vector<FirstTries> hardest;
};
BOOST_DESCRIBE_STRUCT(Stage::Share, (), (text, count, right))
BOOST_DESCRIBE_STRUCT(Stage::Solution, (Solved), (right, wrong, spread))
BOOST_DESCRIBE_STRUCT(Stage::Led, (), (step, number, total, is_last, question, answered, players, revealed))
BOOST_DESCRIBE_STRUCT(Stage, (), (right, answered, best_streak, led, hardest))

struct Review {
  std::vector<FirstTries> questions;
};
BOOST_DESCRIBE_STRUCT(Review, (), (questions))

}  // namespace ludus::games::verba
