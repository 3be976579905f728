#include "server/rooms/boards_in_play.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "protocol/refusal.hpp"

namespace ludus::rooms {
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

// Whether three quarters of the smaller board's cubes are the same, wherever it is laid on the larger.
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

void BoardsInPlay::follow(const RoomState& state) {
  const Roster& roster = *state.roster;
  if (state.phase() != Phase::playing) return static_cast<void>(by_game_.erase(roster.game_id));
  const bool has_board =
      std::ranges::count(roster.options.game().options, "board", &games::OptionDescription::name) > 0;
  if (!has_board || !roster.options.is_dealt_by_server() || by_game_.contains(roster.game_id)) return;
  const Json view = state.game->view({});
  std::string& letters = by_game_[roster.game_id];
  for (const Json& row : view.at("board")) {
    for (const Json& face : row) letters += face.get_ref<const std::string&>().front();
  }
}

void BoardsInPlay::require_no_copy(const Json& options) const {
  if (!options.contains("board")) return;
  for (const std::string& turn : turns_of(options.at("board"))) {
    if (std::ranges::none_of(by_game_, [&turn](const auto& entry) { return is_much_like(turn, entry.second); }))
      continue;
    throw Refusal("bad_option", "That board is being played in another room. Start again when that round is over.");
  }
}

}  // namespace ludus::rooms
