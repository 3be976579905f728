#include "client-cli/games/tile_games/tile_board.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>

#include "common/text/ascii.hpp"

namespace ludus::client::tile_games {
namespace {

constexpr std::string_view tile_labels = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890";

// The uncovered face with the lowest cost, among those that have one.
template <class Cost>
const TileFace* cheapest(const std::vector<TileFace>& faces, Cost cost_of) {
  const TileFace* best = nullptr;
  for (const TileFace& face : faces) {
    if (face.is_covered() || !cost_of(face)) continue;
    if (best == nullptr || *cost_of(face) < *cost_of(*best)) best = &face;
  }
  return best;
}

// The row counts before the column.
std::optional<std::pair<int, int>> distance_to(const TileFace& face, Point point) {
  return std::pair(std::abs(face.place.y - point.y), std::abs(face.place.x - point.x));
}

// How far one axis is scrolled, so that the tile is in sight. A board that fits is centred.
int scrolled_along(int scrolled, int tile_start, int tile_size, int board_size, int window_size) {
  if (board_size <= window_size) return -(window_size - board_size) / 2;
  return std::max(0, std::min(std::max(scrolled, tile_start + tile_size - window_size), tile_start));
}

}  // namespace

bool TileBoard::lay(TileLayout layout) {
  faces_ = std::move(layout.faces);
  size_ = layout.size;
  give_labels();
  const bool is_intact = std::ranges::all_of(selection_, [this](TileId id) {
    return std::ranges::any_of(faces_, [id](const TileFace& face) { return face.tile.id == id; });
  });
  if (!is_intact) selection_.clear();
  return is_intact;
}

// A spot keeps its label for as long as it has a tile.
void TileBoard::give_labels() {
  std::erase_if(labels_,
                [this](const auto& entry) { return std::ranges::count(faces_, entry.first, &TileFace::spot) == 0; });
  std::string unused(tile_labels);
  for (const auto& entry : labels_) std::erase(unused, entry.second);
  std::set<int> wanting;
  for (const TileFace& face : faces_) {
    if (!face.is_covered() && !labels_.contains(face.spot)) wanting.insert(face.spot);
  }
  for (const int spot : wanting) {
    if (unused.empty()) return;
    labels_[spot] = unused.front();
    unused.erase(0, 1);
  }
}

char TileBoard::label_of(const TileFace& face) const {
  const auto label = labels_.find(face.spot);
  return label == labels_.end() ? ' ' : label->second;
}

const TileFace* TileBoard::at_cursor() const {
  return cheapest(faces_, [this](const TileFace& face) { return distance_to(face, cursor_); });
}

void TileBoard::scroll_to_cursor(const Area& area) {
  const TileFace* face = at_cursor();
  if (face == nullptr) return;
  scrolled_ = {.x = scrolled_along(scrolled_.x, face->place.x, face->place.width, size_.x, area.width()),
               .y = scrolled_along(scrolled_.y, face->place.y, face->place.height, size_.y, area.height())};
  // The top stays where it is when a row is added.
  if (size_.y <= area.height()) scrolled_.y = std::max(scrolled_.y, -1);
}

std::string TileBoard::draw(const Area& area) {
  scroll_to_cursor(area);
  const TileFace* current = at_cursor();
  std::map<std::string, bool> hidden;
  for (const TileFace& face : faces_) {
    const int x = face.place.x - scrolled_.x;
    const int y = face.place.y - scrolled_.y;
    hidden["←"] |= x < 0;
    hidden["↑"] |= y < 0;
    hidden["→"] |= x + face.place.width > area.width();
    hidden["↓"] |= y + face.place.height > area.height();
    const Area place = area.part(x, y, face.place.width, face.place.height);
    if (x < 0 || y < 0 || place.width() < face.place.width || place.height() < face.place.height) continue;
    draw_tile(place, face,
              {.label = label_of(face),
               .is_selected = std::ranges::count(selection_, face.tile.id) > 0,
               .has_cursor = &face == current});
    place.on_click({.code = Key::click, .item = face.tile.id});
  }
  std::string arrows;
  for (const auto& [arrow, has_more] : hidden) arrows += has_more ? arrow : "";
  return arrows;
}

bool TileBoard::move_cursor(Key key) {
  const bool is_vertical = key.code == Key::up || key.code == Key::down;
  if (!is_vertical && key.code != Key::left && key.code != Key::right) return false;
  const TileFace* from = at_cursor();
  const int sign = key.code == Key::down || key.code == Key::right ? 1 : -1;
  const TileFace* to = cheapest(faces_, [&](const TileFace& face) {
    const int step = is_vertical ? face.place.y - from->place.y : face.place.x - from->place.x;
    return step * sign > 0 ? distance_to(face, {.x = from->place.x, .y = from->place.y}) : std::nullopt;
  });
  // Going up and down keeps the column, or half-offset rows would make the cursor drift.
  if (to != nullptr) cursor_ = {.x = is_vertical ? cursor_.x : to->place.x, .y = to->place.y};
  return true;
}

const Tile* TileBoard::point_at(Key key) {
  const TileFace* current = key.code == Key::enter || key.character == U' ' ? at_cursor() : nullptr;
  const char label = key.character == U' ' ? '\0' : ascii_upper(std::string(1, key.shortcut())).front();
  const auto meant = std::ranges::find_if(faces_, [&](const TileFace& face) {
    return !face.is_covered() &&
           (key.is_click() ? face.tile.id == key.item : &face == current || label_of(face) == label);
  });
  if (meant == faces_.end()) return nullptr;
  cursor_ = {.x = meant->place.x, .y = meant->place.y};
  return &meant->tile;
}

void TileBoard::toggle(TileId tile) {
  if (std::erase(selection_, tile) == 0) selection_.push_back(tile);
}

}  // namespace ludus::client::tile_games
