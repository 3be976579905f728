#pragma once

#include <functional>
#include <string>

#include "client-cli/ui/canvas.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {

inline std::string text_on(const Canvas& canvas) {
  std::string text;
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) text += to_utf8(canvas.at(x, y).glyph);
    text += '\n';
  }
  return text;
}

// What is drawn on a blank canvas of that size, as a terminal without colours shows it.
inline std::string picture_of(int width, int height, const std::function<void(const Area&)>& draw) {
  Canvas canvas(width, height);
  draw(Area(canvas));
  return text_on(canvas);
}

}  // namespace ludus::client
