#include "server/games/game.hpp"

#include <fmt/format.h>

namespace ludus::games {

std::string clock_time(GameTime time) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string journal_text(const Events& events) {
  constexpr size_t usual_bytes = 100;
  std::string text = "[";
  text.reserve(usual_bytes);
  for (const Event& event : events) {
    begin_item(text);
    event.append_to(text);
  }
  text += ']';
  return text;
}

Json Game::view(const Viewer& viewer) const {
  std::string text = "{";
  std::string common;
  append_view(text, viewer, common);
  return Json::parse(text += '}');
}

}  // namespace ludus::games
