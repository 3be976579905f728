#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client-cli/session/room.hpp"
#include "common/words/path.hpp"

namespace ludus::client::bog {

// The cubes, with the room's rules for walking them.
struct Board {
  Grid grid;
  PathRules rules;
  bool is_latin = false;

  // A word in lower case, as the cubes spell it. In Latin they have u for v and i for j.
  std::string letters_of(std::string_view word) const;
  bool is_also_v(size_t cell) const { return is_latin && grid.letters()[cell] == 'u'; }

  // As it is shown: "A" or "Qu".
  std::string face(size_t cell) const;
};

// Words are in capitals here, as they are shown.
struct ScoredWord {
  std::string word;
  int64_t points = 0;
};

struct Proposal {
  std::string word;
  std::string status;  // pending, approved or rejected
};

// The viewer's own words.
struct WordSheet {
  std::vector<ScoredWord> words;  // in the order found
  std::vector<Proposal> proposals;

  int64_t score() const;
};

// What everybody may know of one player.
struct Progress {
  int64_t count = 0;
  std::string status;           // playing, done or quit
  std::optional<double> share;  // once the round is over
};

bool is_in_latin(const Json& options);

// Nothing during a pause.
std::optional<Board> read_board(const Room& room);
WordSheet read_sheet(const Room& room);
Progress read_progress(const Room& room, size_t seat);

// Those with the most words first.
std::vector<size_t> seats_by_count(const Room& room);

Json word_action(const std::string& word);
Json propose_action(const std::string& word);

// From a room's options, or those of the command line.
PathRules read_rules(const Json& options);

}  // namespace ludus::client::bog
