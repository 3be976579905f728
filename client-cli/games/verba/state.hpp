#pragma once

// A view of Verba. docs/reference/verba.md describes the fields.

#include <optional>
#include <string>
#include <vector>

#include "client-cli/session/room.hpp"

namespace ludus::client::verba {

struct Question {
  int64_t id = 0;
  std::string kind;
  std::string prompt;
  std::string ask;
  std::string note;
  Texts choices;  // none if the answer is typed
  bool again = false;

  bool operator==(const Question&) const = default;
};
BOOST_DESCRIBE_STRUCT(Question, (), (id, kind, prompt, ask, note, choices, again))

struct TableRow {
  std::string name;
  Texts cells;
};
BOOST_DESCRIBE_STRUCT(TableRow, (), (name, cells))

// A part of a word's table, with the place of the form that was asked.
struct FormTable {
  std::string title;
  Texts columns;
  std::vector<TableRow> rows;
  size_t row = 0;
  size_t column = 0;
};
BOOST_DESCRIBE_STRUCT(FormTable, (), (title, columns, rows, row, column))

struct Verdict {
  std::string result;  // right or wrong; in a reply also held
  std::string kind;
  std::string prompt;
  std::string reading;
  std::string given;
  Texts answers;
  std::string entry;
  std::string meaning;
  std::optional<FormTable> table;
  bool slip = false;
  std::string taken_for;
  int64_t points = 0;
  bool comes_back = false;

  bool is_right() const { return result == "right"; }
};
BOOST_DESCRIBE_STRUCT(Verdict, (),
                      (result, kind, prompt, reading, given, answers, entry, meaning, table, slip, taken_for, points,
                       comes_back))

struct Standing {
  int64_t score = 0;
  std::string status;
};
BOOST_DESCRIBE_STRUCT(Standing, (), (score, status))

// Where a game that the teacher leads has got to.
struct Led {
  int64_t number = 0;
  bool revealed = false;
  std::optional<std::string> given;
};
BOOST_DESCRIBE_STRUCT(Led, (), (number, revealed, given))

// A question that has been answered: by the viewer, or in a review by the room.
struct PastQuestion {
  std::string kind;
  std::string prompt;
  std::string reading;
  std::string answer;
  std::string entry;
  std::string given;
  std::string outcome;  // known, learnt or to_learn
  int64_t right = 0;
  int64_t wrong = 0;
};
BOOST_DESCRIBE_STRUCT(PastQuestion, (), (kind, prompt, reading, answer, entry, given, outcome, right, wrong))

struct State {
  std::optional<Question> question;
  std::optional<Verdict> last;
  int64_t total = 0;
  int64_t left = 0;
  int64_t right = 0;
  int64_t wrong = 0;
  int64_t score = 0;
  int64_t streak = 0;
  int64_t best_streak = 0;
  int64_t cost = 0;
  std::vector<Standing> players;
  std::optional<Led> led;
  Texts adjustments;
  std::vector<PastQuestion> learnt;

  // Whether there is a question that the viewer can answer now.
  bool is_open() const { return question && (!led || (!led->revealed && !led->given)); }
};
BOOST_DESCRIBE_STRUCT(State, (),
                      (question, last, total, left, right, wrong, score, streak, best_streak, cost, players, led,
                       adjustments, learnt))

inline State read_state(const Room& room) { return read_as<State>(*room.state); }

inline Json choice_action(const Question& question, size_t choice) {
  return {{"type", "answer"}, {"question", question.id}, {"choice", choice}};
}

// An empty text says that the player does not know.
inline Json text_action(const Question& question, const std::string& text) {
  return {{"type", "answer"}, {"question", question.id}, {"text", text}};
}

}  // namespace ludus::client::verba
