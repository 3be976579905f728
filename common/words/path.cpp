#include "common/words/path.hpp"

#include <algorithm>
#include <bit>
#include <ranges>
#include <span>
#include <unordered_set>
#include <utility>

namespace ludus {
namespace {

// A place in a word that a cube fills, and the cells that may still fill it.
struct Slot {
  Cells cells = 0;
  int cubes_with_letter = 0;
  bool is_optional = false;  // a u that the qu face before it can supply

  bool is_settled() const { return std::has_single_bit(cells) && !is_optional; }
  bool operator==(const Slot&) const = default;
};

// There are none if the grid lacks a letter of the word.
std::vector<Slot> slots_for(const Grid& grid, std::string_view word, bool bare_q) {
  std::vector<Slot> slots;
  const auto add = [&](char letter, bool is_optional) {
    slots.push_back({grid.cells_with(letter), std::popcount(grid.cells_with(letter)), is_optional});
  };
  for (size_t i = 0; i < word.size(); ++i) {
    if (word[i] < 'a' || word[i] > 'z' || grid.cells_with(word[i]) == 0) return {};
    add(word[i], false);
    if (word.substr(i, 2) == "qu") {
      ++i;
      if (bare_q) add('u', true);
    } else if (word[i] == 'q' && !bare_q) {
      return {};
    }
  }
  return slots;
}

Cells lowest_cell(Cells cells) { return cells & (0 - cells); }

// Keeps only the cells from which the rest of the word can be walked, were cubes free to be used again.
void narrow_backwards(const Grid& grid, std::span<Slot> slots, Reuse reuse) {
  Cells can_precede = ~Cells{0};
  for (Slot& slot : std::views::reverse(slots)) {
    slot.cells &= can_precede;
    can_precede = grid.step_from(slot.cells, reuse) | (slot.is_optional ? can_precede : 0);
  }
}

// With reuse, a step never spoils a later one, so any cell that is left will do.
std::optional<Path> walk_with_reuse(const Grid& grid, std::span<Slot> slots, Reuse reuse) {
  narrow_backwards(grid, slots, reuse);
  Path path;
  Cells used = 0;
  Cells within_reach = ~Cells{0};
  for (const Slot& slot : slots) {
    const Cells choices = slot.cells & within_reach;
    if (choices == 0 && slot.is_optional) continue;
    if (choices == 0) return std::nullopt;
    const Cells cell = lowest_cell((choices & ~used) != 0 ? choices & ~used : choices);
    path.push_back(static_cast<uint8_t>(std::countr_zero(cell)));
    used |= cell;
    within_reach = grid.step_from(cell, reuse);
  }
  return path;
}

// Tells whether each slot that must be filled can have a cell of its own: a matching, found by augmenting paths.
class Seating {
 public:
  static bool is_possible(std::span<const Slot> slots) {
    Seating seating;
    return std::ranges::all_of(slots, [&seating](const Slot& slot) {
      seating.tried_ = 0;
      return slot.is_optional || seating.seat(slot.cells);
    });
  }

 private:
  bool seat(Cells choices) {
    while (const Cells untried = choices & ~tried_) {
      const Cells free = untried & ~taken_;
      const Cells cell = lowest_cell(free != 0 ? free : untried);
      Cells& holders_choices = choices_of_holder_[static_cast<size_t>(std::countr_zero(cell))];
      tried_ |= cell;
      if (free == 0 && !seat(holders_choices)) continue;
      taken_ |= cell;
      holders_choices = choices;
      return true;
    }
    return false;
  }

  std::array<Cells, Grid::max_cells> choices_of_holder_{};
  Cells taken_ = 0;
  Cells tried_ = 0;
};

// Backtracking, for paths that use no cube twice. Where a grid repeats a letter, blind backtracking would try billions
// of paths. So it settles the rarest letters first, rules out what it can at each step, and enters no dead end twice.
class Backtracker {
 public:
  Backtracker(const Grid& grid, size_t max_guesses) : grid_(grid), guesses_left_(max_guesses) {}

  std::optional<Path> search(std::vector<Slot> slots) {
    if (guesses_left_ == 0) return std::nullopt;
    --guesses_left_;
    if (!narrow(slots)) return std::nullopt;
    const auto open = std::ranges::min_element(slots, {}, urgency_of);
    if (open->is_settled()) return path_through(slots);
    if (!entered_.insert(position_of(slots)).second) return std::nullopt;

    if (std::exchange(open->is_optional, false)) {
      std::vector<Slot> without = slots;
      without.erase(without.begin() + (open - slots.begin()));
      auto path = search(std::move(without));
      return path ? path : search(std::move(slots));
    }
    for (Cells choices = open->cells; choices != 0; choices &= ~open->cells) {
      open->cells = most_hemmed_in(choices, slots);
      if (auto path = search(slots)) return path;
    }
    return std::nullopt;
  }

 private:
  // Lower is sooner. Among plentiful letters it is better to go on from what is settled, where the choices are few.
  static std::tuple<bool, int, int> urgency_of(const Slot& slot) {
    constexpr int plentiful = 9;
    return {slot.is_settled(), std::min(slot.cubes_with_letter, plentiful), std::popcount(slot.cells)};
  }

  static Path path_through(std::span<const Slot> slots) {
    Path path;
    for (const Slot& slot : slots) path.push_back(static_cast<uint8_t>(std::countr_zero(slot.cells)));
    return path;
  }

  // All that matters to the rest of the search: what is open, and the settled cells that it must join.
  static std::u32string position_of(std::span<const Slot> slots) {
    std::u32string position;
    for (size_t i = 0; i < slots.size(); ++i) {
      const bool is_inside = slots[i].is_settled() && (i == 0 || slots[i - 1].is_settled()) &&
                             (i + 1 == slots.size() || slots[i + 1].is_settled());
      position += is_inside ? 0 : static_cast<char32_t>(slots[i].cells << 1U | (slots[i].is_optional ? 1 : 0));
    }
    return position;
  }

  // Drops cells that no path can use, and tells whether a path may be left.
  bool narrow(std::vector<Slot>& slots) const {
    for (std::vector<Slot> before; before != slots;) {
      before = slots;
      Cells settled = 0;
      for (const Slot& slot : slots) settled |= slot.is_settled() ? slot.cells : 0;
      Cells within_reach = ~Cells{0};
      for (Slot& slot : slots) {
        slot.cells &= within_reach & (slot.is_settled() ? slot.cells : ~settled);
        within_reach = grid_.touching(slot.cells) | (slot.is_optional ? within_reach : 0);
      }
      narrow_backwards(grid_, slots, Reuse::none);
      for (size_t i = 1; i + 1 < slots.size(); ++i) {
        if (slots[i - 1].is_optional || slots[i + 1].is_optional) continue;
        slots[i].cells &= touching_two(slots[i - 1].cells | slots[i + 1].cells);
      }
    }
    return Seating::is_possible(slots);
  }

  // A path leaves a cell by another neighbour than it came by.
  Cells touching_two(Cells cells) const {
    Cells one = 0;
    Cells two = 0;
    for (; cells != 0; cells &= cells - 1) {
      const Cells neighbours = grid_.touching(lowest_cell(cells));
      two |= one & neighbours;
      one |= neighbours;
    }
    return two;
  }

  // Taking first the cell with the fewest ways on leaves the fewest cells stranded.
  Cells most_hemmed_in(Cells choices, std::span<const Slot> slots) const {
    Cells useful = 0;
    for (const Slot& slot : slots) useful |= slot.is_settled() ? 0 : slot.cells;
    const auto ways_on = [&](Cells cell) { return std::popcount(grid_.touching(cell) & useful); };
    Cells best = lowest_cell(choices);
    for (; choices != 0; choices &= choices - 1) {
      if (ways_on(lowest_cell(choices)) < ways_on(best)) best = lowest_cell(choices);
    }
    return best;
  }

  const Grid& grid_;
  size_t guesses_left_;
  std::unordered_set<std::u32string> entered_;
};

}  // namespace

std::optional<Path> find_path(const Grid& grid, std::string_view word, PathRules rules, size_t max_guesses) {
  std::vector<Slot> slots = slots_for(grid, word, rules.bare_q);
  if (slots.empty()) return std::nullopt;
  if (rules.reuse != Reuse::none) return walk_with_reuse(grid, slots, rules.reuse);
  if (word.size() > 2 * grid.size()) return std::nullopt;
  return Backtracker(grid, max_guesses).search(std::move(slots));
}

}  // namespace ludus
