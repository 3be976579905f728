#pragma once

#include <array>
#include <bitset>
#include <span>
#include <string_view>
#include <vector>

namespace ludus::games::dracones {

inline constexpr size_t max_tiles = 144;
inline constexpr auto layout_names = std::to_array<std::string_view>({"small", "medium", "standard"});
inline constexpr size_t standard_layout = 2;

// Which tiles are still there, by id.
using Remaining = std::bitset<max_tiles>;

struct Position {
  int z = 0;
  int y = 0;  // in rows, from the north
  int x = 0;  // in half tiles, from the west

  auto operator<=>(const Position&) const = default;
  bool overlaps_sideways(const Position& other) const { return x - other.x < 2 && other.x - x < 2; }
};

// Where the tiles lie. A tile's id is its place in the order of positions, so it says nothing else about the tile.
class Layout {
 public:
  explicit Layout(std::vector<Position> positions);

  // By its place in `layout_names`.
  static const Layout& built_in(size_t layout);

  std::span<const Position> positions() const { return positions_; }
  Remaining all() const { return ~Remaining() >> (max_tiles - positions_.size()); }

  bool is_covered(size_t tile, const Remaining& remaining) const { return (neighbours_[tile].above & remaining).any(); }

  // A tile is free when nothing lies on it and its north or south side is open.
  bool is_free(size_t tile, const Remaining& remaining) const {
    const Neighbours& others = neighbours_[tile];
    return !is_covered(tile, remaining) && ((others.north & remaining).none() || (others.south & remaining).none());
  }

  std::vector<size_t> free_tiles(const Remaining& remaining) const;

 private:
  struct Neighbours {
    Remaining above;
    Remaining north;
    Remaining south;
  };

  std::vector<Position> positions_;
  std::vector<Neighbours> neighbours_;
};

}  // namespace ludus::games::dracones
