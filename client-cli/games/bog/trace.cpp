#include "client-cli/games/bog/trace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ludus::client::bog {

Trace trace_typing(const Board& board, std::string_view typed) {
  // Whatever can be spelled has a start that can, so halving finds the longest.
  const std::string spelt = board.letters_of(typed);
  Trace longest;
  for (size_t too_many = spelt.size() + 1; longest.letters + 1 < too_many;) {
    const size_t letters = (longest.letters + too_many) / 2;
    std::string start = spelt.substr(0, letters);
    if (start.ends_with('q')) start += 'u';
    if (Path path = path_of(board, start); path.empty()) {
      too_many = letters;
    } else {
      longest = {.path = std::move(path), .letters = letters};
    }
  }
  return longest;
}

Path path_of(const Board& board, std::string_view word) {
  return find_path(board.grid, board.letters_of(word), board.rules).value_or(Path());
}

std::string describe_path(const Board& board, const Path& path) {
  const size_t side = board.grid.side();
  Texts steps;
  for (const size_t cell : path) {
    steps.push_back(fmt::format("{} in row {}, column {}", board.face(cell), (cell / side) + 1, (cell % side) + 1));
  }
  return fmt::format("{}", fmt::join(steps, "; "));
}

}  // namespace ludus::client::bog
