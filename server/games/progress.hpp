#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/games/changes.hpp"

namespace ludus::games {

// How a seat is getting on, for a teacher. Only `done` and `total` are fit for the class to see.
struct Progress {
  size_t done = 0;
  std::optional<size_t> total;
  int64_t score = 0;
  size_t mistakes = 0;
  bool is_stuck = false;
  std::vector<std::string> proposed;  // all the words that its player has asked to have accepted
};

// A move that shows what a player knows.
struct Attempt {
  // A word of the move, as a teacher is shown it.
  struct Form {
    std::string text;
    std::string entry;
    std::string tags;
    std::string column;  // of its latin::Topic
  };

  // The first try at a question about one word.
  struct Answer {
    std::string kind;  // of the question
    std::string prompt;
    std::string entry;
    std::string meaning;
    std::string expected;
    std::string given;
    std::string taken_for;  // what a wrong answer really is, if that is known
    std::string key;        // the same for texts that are marked alike; empty unless a teacher may accept it
    int64_t worth = 0;      // what the score gains if they do
    int64_t ms = 0;
  };

  Seat seat = 0;
  std::string kind;  // right, wrong, hint, missed for a wrong "no more matches", or met if it tests nothing

  // Reports count the move once for each of these. A skill is named FAMILY:WHAT, as in "noun:gen/3".
  std::vector<std::string> skills;
  std::vector<Form> forms;
  std::vector<std::string> fails;
  std::optional<Answer> answer;

  static Attempt meeting(Seat its_seat, const std::string& text, const std::string& entry) {
    return {.seat = its_seat, .kind = "met", .forms = {{.text = text, .entry = entry}}};
  }
};

BOOST_DESCRIBE_STRUCT(Attempt::Answer, (), (kind, prompt, entry, meaning, expected, given, taken_for, key, worth, ms))
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Attempt::Form, text, entry, tags, column)

}  // namespace ludus::games
