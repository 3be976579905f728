#pragma once

#include <optional>

#include "client-cli/ui/widgets.hpp"

namespace ludus::client::verba {

// A question's choices on the screen: tiles side by side, or a list if they are long.
class Choices {
 public:
  Choices() = default;
  explicit Choices(Texts texts) : texts_(std::move(texts)) {}

  // "1-4", or "A-D" where a choice could be taken for another's number.
  std::string keys() const;

  bool move_cursor(Key key);
  // The choice that a label, a click or Enter stands for. Enter needs the cursor, which only an arrow brings out.
  std::optional<size_t> point_at(Key key) const;

  // The rows that they would like in that width.
  int height(int width) const;
  // `given` is marked in place of the cursor.
  void draw(const Area& area, std::optional<size_t> given);

 private:
  char label(size_t place) const;
  bool fit_on_tiles(int width) const;
  void draw_tiles(const Area& area, std::optional<size_t> marked) const;
  void draw_as_list(const Area& area, std::optional<size_t> marked) const;

  Texts texts_;
  std::optional<size_t> cursor_;
  size_t columns_ = 1;  // as last drawn
};

}  // namespace ludus::client::verba
