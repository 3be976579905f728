#include "common/words/grid.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "common/text/ascii.hpp"

namespace ludus {

Grid::Grid(std::string_view letters) : letters_(ascii_lower(letters)), side_(letters.size() == max_cells ? 5 : 4) {
  if (!is_lower_letters(letters_)) throw std::invalid_argument("A board can only have the letters A to Z.");
  if (size() != side_ * side_) {
    const bool spells_out_qu = letters_.find("qu") != std::string::npos;
    throw std::invalid_argument(fmt::format("A board has 16 or 25 letters, and this one has {}.{}", size(),
                                            spells_out_qu ? " Write the Qu face as Q alone." : ""));
  }
  Cells left_column = 0;
  for (size_t row = 0; row < side_; ++row) left_column |= Cells{1} << (row * side_);
  all_ = (Cells{1} << size()) - 1;
  has_left_ = all_ & ~left_column;
  has_right_ = has_left_ >> 1U;
  for (size_t cell = 0; cell < size(); ++cell) by_letter_[static_cast<size_t>(letters_[cell] - 'a')] |= 1U << cell;
}

}  // namespace ludus
