#include "server/games/bog/copies.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "server/games/bog/options.hpp"

namespace ludus::games::bog {
namespace {

size_t side_of(const std::string& letters) { return static_cast<size_t>(std::lround(std::sqrt(letters.size()))); }

// Mirroring in the diagonal and reversing the rows, in turn, gives all eight.
std::vector<std::string> turns_of(std::string letters) {
  const size_t side = side_of(letters);
  std::vector<std::string> turns;
  while (turns.size() < 8) {
    const bool is_diagonal = turns.size() % 2 == 0;
    const std::string& before = turns.emplace_back(letters);
    for (size_t row = 0; row < side; ++row) {
      for (size_t column = 0; column < side; ++column) {
        letters[row * side + column] = before[is_diagonal ? column * side + row : row * side + side - 1 - column];
      }
    }
  }
  return turns;
}

// Says whether three quarters of the smaller board's cubes are the same, wherever it is laid on the larger.
bool is_much_like(const std::string& one, const std::string& other) {
  const std::string& small = one.size() <= other.size() ? one : other;
  const std::string& large = one.size() <= other.size() ? other : one;
  const size_t side = side_of(small);
  const size_t width = side_of(large);
  for (size_t top = 0; top + side <= width; ++top) {
    for (size_t left = 0; left + side <= width; ++left) {
      size_t same = 0;
      for (size_t cell = 0; cell < small.size(); ++cell) {
        if (small[cell] == large[(top + cell / side) * width + left + cell % side]) ++same;
      }
      if (same * 4 >= small.size() * 3) return true;
    }
  }
  return false;
}

}  // namespace

std::function<void(const games::Options&)> guard_against_copies_of(const std::string& board) {
  return [board](const games::Options& options) {
    if (options.game().id != "bog" || !options.as<Options>().board) return;
    const auto is_copy = [&board](const std::string& turn) { return is_much_like(turn, board); };
    if (std::ranges::none_of(turns_of(*options.as<Options>().board), is_copy)) return;
    throw Refusal("bad_option", "That board is being played in another room. Start again when that round is over.",
                  {{"option", "board"}});
  };
}

}  // namespace ludus::games::bog
