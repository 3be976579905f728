#include "common/text/qr_picture.hpp"

#include <array>

namespace ludus {

std::vector<std::string> qr_picture(const QrRows& rows, int margin, QrInk ink) {
  constexpr std::array blocks{" ", "▄", "▀", "█"};
  const auto size = static_cast<int>(rows.size());
  const auto is_inked = [&](int x, int y) {
    const bool is_dark = y >= 0 && y < size && x >= 0 && x < std::ssize(rows[y]) && rows[y][x] == '1';
    return is_dark == (ink == QrInk::dark);
  };
  std::vector<std::string> lines;
  for (int y = -margin; y < size + margin; y += 2) {
    std::string& line = lines.emplace_back();
    for (int x = -margin; x < size + margin; ++x)
      line += blocks[(is_inked(x, y) ? 2 : 0) + (is_inked(x, y + 1) ? 1 : 0)];
  }
  return lines;
}

}  // namespace ludus
