#include "client-cli/ui/lists.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ludus::client {
namespace {

// The places for a list's items, down one column and then the next. A list that does not fit leaves a row for a note.
class Slots {
 public:
  Slots(const Area& area, const ListItems& items)
      : area_(area),
        columns_(items.narrowest == 0 ? 1 : std::max(1, (area.width() + gap) / (items.narrowest + gap))),
        overflows_(static_cast<int>(items.count) > columns_ * area.height()),
        rows_(std::max(1, area.height() - (overflows_ ? 1 : 0))) {}

  int rows() const { return rows_; }
  int count() const { return rows_ * columns_; }
  bool overflows() const { return overflows_; }

  Area at(int slot) const {
    const int pitch = (area_.width() + gap) / columns_;
    return area_.part(slot / rows_ * pitch, slot % rows_, pitch - gap, 1);
  }

  void note(const std::string& text) const { area_.write_right(rows_, text, Style::title); }

 private:
  static constexpr int gap = 2;

  Area area_;
  int columns_;
  bool overflows_;
  int rows_;
};

}  // namespace

void draw_list(const Area& area, const ListItems& items, Scroll& scroll, std::optional<size_t> pinned) {
  const Slots slots(area, items);
  const auto total = static_cast<int>(items.count);
  const int moving = slots.count() - (pinned && slots.overflows() ? 1 : 0);
  const int first = scroll.offset(total, moving);
  int end = std::min(total, first + slots.count());
  const int pinned_slot = pinned ? static_cast<int>(*pinned) - first : 0;
  if (pinned_slot < 0 || pinned_slot >= slots.count()) {
    end = first + moving;
    items.draw(slots.at(pinned_slot < 0 ? 0 : moving), *pinned);
  }
  for (int index = first; index < end; ++index) items.draw(slots.at(index - first + (pinned_slot < 0 ? 1 : 0)), index);
  if (slots.overflows()) slots.note(fmt::format("{} {}-{} of {}", end < total ? "↓" : "↑", first + 1, end, total));
}

bool PickList::press(Key key, size_t count) {
  const size_t now = index(count);
  const auto back = [now](size_t step) { return now - std::min(now, step); };
  switch (key.code) {
    case Key::up:
      index_ = back(1);
      return true;
    case Key::down:
      index_ = now + 1;
      return true;
    case Key::left:
      index_ = back(rows_);
      return true;
    case Key::right:
      index_ = now + rows_;
      return true;
    case Key::page_up:
      index_ = back(page_);
      return true;
    case Key::page_down:
      index_ = now + page_;
      return true;
    case Key::home:
      index_ = 0;
      return true;
    case Key::end:
      index_ = count;
      return true;
    default:
      return false;
  }
}

void PickList::draw(const Area& area, const ListItems& items) {
  const Slots slots(area, items);
  rows_ = slots.rows();
  page_ = slots.count();
  const size_t chosen = index(items.count);
  const size_t first = chosen / page_ * page_;
  for (size_t item = first; item < std::min(items.count, first + page_); ++item) {
    const Area row = slots.at(static_cast<int>(item - first));
    items.draw(row.right_of(2), item);
    if (item != chosen) continue;
    row.write(0, 0, ">");
    row.restyle(Style::selected);
  }
  if (slots.overflows())
    slots.note(fmt::format("page {} of {}", (first / page_) + 1, (items.count + page_ - 1) / page_));
}

}  // namespace ludus::client
