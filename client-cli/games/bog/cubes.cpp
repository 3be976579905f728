#include "client-cli/games/bog/cubes.hpp"

#include <array>

#include "client-cli/ui/big_letters.hpp"

namespace ludus::client::bog {
namespace {

constexpr Point small_cube{.x = 7, .y = 3};
constexpr Point large_cube{.x = 11, .y = medium_letter_height + 2};
constexpr Point room_for_arrows{.x = 1, .y = 1};
constexpr int room_for_lists = 43;

// Along the top edge, and then the bottom one.
void write_steps(const Area& cube, const std::vector<size_t>& steps) {
  const auto room = static_cast<size_t>(cube.width() - 2);
  std::array<std::string, 2> edges;
  size_t edge = 0;
  for (const size_t step : steps) {
    const std::string number = std::to_string(step);
    if (edges[edge].size() + 1 + number.size() > room) ++edge;
    if (edge == edges.size()) {
      cube.write(cube.width() - 1, cube.height() - 1, "…", Style::strong);
      break;
    }
    edges[edge] += (edges[edge].empty() ? "" : ",") + number;
  }
  cube.write(1, 0, edges[0], Style::strong);
  cube.write(1, cube.height() - 1, edges[1], Style::strong);
}

void draw_cube(const Area& cube, const Board& board, size_t cell, const std::vector<size_t>& steps) {
  const std::string face = board.face(cell);
  const bool is_lit = !steps.empty();
  const Area inside = cube.part(1, 1, cube.width() - 2, cube.height() - 2);
  cube.frame(is_lit, is_lit ? Style::title : Style::faint);
  if (inside.height() >= medium_letter_height) {
    write_medium(inside, face, is_lit ? Style::title : Style::plain);
    if (board.is_also_v(cell)) cube.write_centred(cube.height() - 1, " or V ", Style::strong);
  } else {
    board.is_also_v(cell) ? inside.write((inside.width() / 2) - 1, 0, "U/V", Style::strong)
                          : inside.write(inside.width() / 2, 0, face, Style::strong);
    if (is_lit) inside.restyle(Style::selected);
  }
  write_steps(cube, steps);
}

}  // namespace

Cubes::Cubes(size_t side, const Area& space) : side_(static_cast<int>(side)) {
  for (const Point size : {large_cube, small_cube}) {
    for (const Point gap : {room_for_arrows, Point()}) {
      size_ = size;
      gap_ = gap;
      if (width() + room_for_lists <= space.width() && height() <= space.height()) return;
    }
  }
}

Point Cubes::corner_of(int cell) const {
  return {.x = cell % side_ * (size_.x + gap_.x), .y = cell / side_ * (size_.y + gap_.y)};
}

Area Cubes::cube(const Area& area, int cell) const {
  const Point corner = corner_of(cell);
  return area.part(corner.x, corner.y, size_.x, size_.y);
}

void Cubes::draw_arrow(const Area& area, int from, int to) const {
  constexpr std::array arrows{"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
  const int across = (to % side_) - (from % side_);
  const int down = (to / side_) - (from / side_);
  const Point start = corner_of(from);
  const Point end = corner_of(to);
  area.write((start.x + end.x + size_.x) / 2, (start.y + end.y + size_.y) / 2, arrows.at((3 * down) + across + 4),
             Style::good);
}

void Cubes::draw(const Area& area, const Board& board, const Path& path) const {
  std::vector<std::vector<size_t>> steps(board.grid.size());
  for (size_t step = 0; step < path.size(); ++step) steps[path[step]].push_back(step + 1);
  for (int cell = 0; cell < std::ssize(steps); ++cell) draw_cube(cube(area, cell), board, cell, steps[cell]);
  if (gap_.y == 0) return;
  for (size_t step = 1; step < path.size(); ++step) draw_arrow(area, path[step - 1], path[step]);
}

}  // namespace ludus::client::bog
