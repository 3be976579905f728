#pragma once

#include <algorithm>
#include <map>

#include "server/games/tiles/messages.hpp"
#include "server/games/tiles/parimpar/group.hpp"

namespace ludus::games::parimpar {

// The open tiles and the stack. Ids are in the order of the deal.
class Table {
 public:
  explicit Table(size_t tile_count) : tile_count_(tile_count) { draw(table_size); }

  // By place.
  const std::map<size_t, tiles::TileId>& open() const { return open_; }
  size_t stack() const { return tile_count_ - drawn_; }
  size_t tiles_left() const { return open_.size() + stack(); }
  int64_t version() const { return version_; }

  bool has(tiles::TileId id) const {
    return std::ranges::any_of(open_, [id](const auto& entry) { return entry.second == id; });
  }
  bool was_taken(tiles::TileId id) const { return id < drawn_ && !has(id); }

  // Of the latest change. Until the stack runs out, the places have no gaps and new tiles lie where the taken ones did.
  bool has_brought(tiles::TileId id) const { return id >= drawn_before_; }
  bool has_brought_three() const { return drawn_ - drawn_before_ == group_size; }

  // Takes these away, and brings three more while the stack lasts.
  void replace(const tiles::TileIds& taken) {
    std::erase_if(open_, [&taken](const auto& entry) { return std::ranges::count(taken, entry.second) > 0; });
    drawn_before_ = drawn_;
    draw(group_size);
    ++version_;
  }

 private:
  void draw(size_t count) {
    for (size_t place = 0; count > 0 && stack() > 0; ++place) {
      if (open_.contains(place)) continue;
      open_[place] = drawn_++;
      --count;
    }
  }

  size_t tile_count_;
  size_t drawn_ = 0;
  size_t drawn_before_ = 0;
  int64_t version_ = 0;
  std::map<size_t, tiles::TileId> open_;
};

}  // namespace ludus::games::parimpar
