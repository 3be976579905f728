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

  Seat seat = 0;
  std::string kind;  // right, wrong, hint, or missed for a wrong "no more matches"

  // Reports count the move once for each of these. A skill is named FAMILY:WHAT, as in "noun:gen/3".
  std::vector<std::string> skills;
  std::vector<Form> forms;
  std::vector<std::string> fails;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Attempt::Form, text, entry, tags, column)

}  // namespace ludus::games
