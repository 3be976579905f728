#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace ludus {

// A set of a grid's cells. Bit 0 is the top left cell, and the others follow row by row.
using Cells = uint32_t;

// Whether a word may use a cube again: never, after another cube, or even twice in a row.
enum class Reuse { none, apart, any };

struct PathRules {
  Reuse reuse = Reuse::none;
  bool bare_q = false;  // the qu face may also stand for q alone
};

// A square of letter cubes.
class Grid {
 public:
  static constexpr size_t max_cells = 25;

  // It takes 16 or 25 letters in either case, row by row, with q for the qu face. Throws std::invalid_argument with a
  // sentence for the user.
  explicit Grid(std::string_view letters);

  size_t side() const { return side_; }
  size_t size() const { return letters_.size(); }
  const std::string& letters() const { return letters_; }
  std::string face(size_t cell) const { return letters_[cell] == 'q' ? "qu" : letters_.substr(cell, 1); }

  // The letter must be from a to z.
  Cells cells_with(char letter) const { return by_letter_[static_cast<size_t>(letter - 'a')]; }

  // The cells that touch one of these, at a side or a corner.
  Cells touching(Cells cells) const {
    const Cells sideways = (cells & has_left_) >> 1U | (cells & has_right_) << 1U;
    const Cells rows = sideways | cells;
    return (sideways | rows >> side_ | rows << side_) & all_;
  }

  // Where a path that has reached one of these cells can go next, leaving aside what it has used before.
  Cells step_from(Cells cells, Reuse reuse) const { return touching(cells) | (reuse == Reuse::any ? cells : 0); }

 private:
  std::string letters_;
  size_t side_ = 0;
  Cells all_ = 0;
  Cells has_left_ = 0;
  Cells has_right_ = 0;
  std::array<Cells, 26> by_letter_{};
};

}  // namespace ludus
