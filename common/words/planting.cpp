#include "common/words/planting.hpp"

#include <algorithm>
#include <bit>

#include "common/random/draw.hpp"

namespace ludus {
namespace {

// For one try at one word. Planting is bounded by counts, so that a seed gives the same grid everywhere.
constexpr size_t most_planting_steps = 200;

// A grid of which only some cells have a letter as yet.
class Plot {
 public:
  Plot(const Grid& filler, Random& random)
      : filler_(filler), random_(random), letters_(filler.letters()), free_((Cells{1} << filler.size()) - 1) {}

  const std::string& letters() const { return letters_; }
  size_t free_cells() const { return static_cast<size_t>(std::popcount(free_)); }

  // Lays the faces along a path that takes at most that many free cells, if it finds one.
  bool lay(std::string_view faces, size_t allowance) {
    if (lacking(faces) > allowance) return false;
    steps_ = 0;
    turn_ = static_cast<int>(random_.below(filler_.size()));
    return lay_from(~Cells{0}, faces, 0, allowance);
  }

 private:
  Cells& cells_with(char letter) { return by_letter_.at(static_cast<size_t>(letter - 'a')); }

  // How many of the faces no cell has.
  size_t lacking(std::string_view faces) {
    Cells taken = 0;
    size_t count = 0;
    for (const char face : faces) {
      const Cells left = cells_with(face) & ~taken;
      taken |= left & ~(left - 1);
      count += left == 0 ? 1 : 0;
    }
    return count;
  }

  // The cells are tried from a random one on, so that words do not all start in a corner.
  Cells take_one_of(Cells& cells) const {
    const Cells turned = std::rotr(cells, turn_);
    const Cells one = std::rotl(turned & ~(turned - 1), turn_);
    cells ^= one;
    return one;
  }

  bool lay_from(Cells within_reach, std::string_view faces, Cells used, size_t allowance) {
    if (faces.empty()) return true;
    if (++steps_ > most_planting_steps) return false;
    const auto goes_on = [&](Cells cell, size_t left) {
      return lay_from(filler_.touching(cell), faces.substr(1), used | cell, left);
    };
    for (Cells fitting = within_reach & ~used & cells_with(faces.front()); fitting != 0;) {
      if (goes_on(take_one_of(fitting), allowance)) return true;
    }
    for (Cells open = allowance > 0 ? within_reach & ~used & free_ : 0; open != 0;) {
      const Cells cell = take_one_of(open);
      if (!goes_on(cell, allowance - 1)) continue;
      free_ ^= cell;
      cells_with(faces.front()) |= cell;
      letters_[static_cast<size_t>(std::countr_zero(cell))] = faces.front();
      return true;
    }
    return false;
  }

  const Grid& filler_;
  Random& random_;
  std::string letters_;
  Cells free_;
  std::array<Cells, 26> by_letter_{};
  size_t steps_ = 0;
  int turn_ = 0;
};

// Qu is one face.
void drop_u_after_q(std::string& word) {
  for (size_t at = word.find("qu"); at != std::string::npos; at = word.find("qu", at + 1)) word.erase(at + 1, 1);
}

}  // namespace

Grid plant(std::vector<std::string> words, const Grid& filler, Random& random) {
  shuffle(words, random);
  std::ranges::for_each(words, drop_u_after_q);
  Plot plot(filler, random);
  const auto lay_first = [&](size_t allowance) {
    const auto laid = std::ranges::find_if(words, [&](const std::string& word) { return plot.lay(word, allowance); });
    if (laid == words.end()) return false;
    words.erase(laid);
    return true;
  };

  // Any word may come first, so that boards differ. After it comes whichever takes the fewest free cells.
  lay_first(plot.free_cells());
  for (size_t allowance = 1; allowance <= plot.free_cells();) allowance = lay_first(allowance) ? 1 : allowance + 1;
  return Grid(plot.letters());
}

}  // namespace ludus
