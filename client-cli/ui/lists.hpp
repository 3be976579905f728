#pragma once

// Lists that may be far longer than their area. They fill as many columns as fit, and draw only the items in sight.

#include <functional>
#include <optional>

#include "client-cli/ui/widgets.hpp"

namespace ludus::client {

struct ListItems {
  size_t count = 0;
  int narrowest = 0;  // the width that a column needs; 0 for a single column
  std::function<void(const Area& row, size_t index)> draw;
};

// A list to read. The `pinned` item stays in sight wherever it is scrolled to.
void draw_list(const Area& area, const ListItems& items, Scroll& scroll, std::optional<size_t> pinned = std::nullopt);

// A list to choose from, a page at a time.
class PickList {
 public:
  // The count can change from call to call.
  size_t index(size_t count) const { return count == 0 ? 0 : std::min(index_, count - 1); }
  void select(size_t index) { index_ = index; }
  bool press(Key key, size_t count);

  // The items' width includes the two columns of the mark.
  void draw(const Area& area, const ListItems& items);

 private:
  size_t index_ = 0;
  size_t rows_ = 1;  // as last drawn
  size_t page_ = 1;
};

}  // namespace ludus::client
