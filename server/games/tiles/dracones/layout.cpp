#include "server/games/tiles/dracones/layout.hpp"

#include <algorithm>
#include <string>

#include "common/files/embedded.hpp"
#include "common/text/ascii.hpp"

namespace ludus::embedded {
EmbeddedFiles dracones_layouts();
}  // namespace ludus::embedded

namespace ludus::games::dracones {
namespace {

// A digit is a stack of that height, and each character is half a tile wide.
std::vector<Position> positions_in(std::string_view picture) {
  std::vector<Position> positions;
  int y = 0;
  for (const std::string_view row : split(picture, '\n')) {
    int x = 0;
    for (const char character : row) {
      for (int z = 0; z < character - '0'; ++z) positions.push_back({z, y, x});
      ++x;
    }
    ++y;
  }
  return positions;
}

}  // namespace

Layout::Layout(std::vector<Position> positions) : positions_(std::move(positions)) {
  std::ranges::sort(positions_);
  for (const Position& tile : positions_) {
    Neighbours& neighbours = neighbours_.emplace_back();
    for (size_t id = 0; id < positions_.size(); ++id) {
      const Position& other = positions_[id];
      if (!tile.overlaps_sideways(other)) continue;
      neighbours.above[id] = other.y == tile.y && other.z > tile.z;
      neighbours.north[id] = other.y == tile.y - 1 && other.z == tile.z;
      neighbours.south[id] = other.y == tile.y + 1 && other.z == tile.z;
    }
  }
}

const Layout& Layout::built_in(size_t layout) {
  static const std::vector<Layout> layouts = [] {
    std::vector<Layout> made;
    made.reserve(layout_names.size());
    for (const std::string_view name : layout_names) {
      made.emplace_back(positions_in(find_embedded(embedded::dracones_layouts(), std::string(name) + ".txt").value()));
    }
    return made;
  }();
  return layouts.at(layout);
}

std::vector<size_t> Layout::free_tiles(const Remaining& remaining) const {
  std::vector<size_t> free;
  for (size_t tile = 0; tile < positions_.size(); ++tile) {
    if (remaining[tile] && is_free(tile, remaining)) free.push_back(tile);
  }
  return free;
}

}  // namespace ludus::games::dracones
