#pragma once

// Every word of a board, which is known once the round is over.

#include <string>
#include <vector>

#include "client-cli/server/read_json.hpp"
#include "client-cli/session/room.hpp"

namespace ludus::client::bog {

// What a Latin word is as a form of one dictionary word.
struct Sense {
  std::string entry;
  std::string meaning;
  std::string reading;

  // "puella, puellae, f.: girl", and the same with the reading.
  std::string definition() const;
  std::string text() const;
};
BOOST_DESCRIBE_STRUCT(Sense, (), (entry, meaning, reading))

// Of a listed word or a reply. An English word has none.
std::vector<Sense> read_senses(const Json& word);

struct SolvedWord {
  std::string word;  // in capitals
  int64_t points = 0;
  bool common = false;
  std::vector<size_t> found_by;  // seats
  bool is_cancelled = false;     // because it was shared
  std::vector<Sense> senses;

  bool is_missed() const { return found_by.empty(); }
  bool was_found_by(size_t seat) const;
};

using Solution = std::vector<SolvedWord>;

// In the server's order: common words that were missed, words that were found, and the rest. The viewer's own words
// from beyond a syllabus come last.
Solution read_solution(const Room& room);

// "TRIBE is worth 2 points. Ada and Bob found it.", with at most that many names.
std::string describe_word(const Room& room, const SolvedWord& word, size_t most_names);

// "PUELLAM is from puella, puellae, f.: girl (accusative singular).", for each sense.
Texts explain_word(const SolvedWord& word);

// What the board held, and the best of the words that were missed.
Texts sum_up(const Room& room);

}  // namespace ludus::client::bog
