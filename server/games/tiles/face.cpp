#include "server/games/tiles/face.hpp"

#include <algorithm>

namespace ludus::games::tiles {

void Face::gather_readings() {
  std::ranges::sort(inside);
  inside.erase(std::unique(inside.begin(), inside.end()), inside.end());
  readings = inside;
  for (const Word& word : words) {
    for (const latin::Slot& slot : word.readings) {
      if (std::ranges::count(readings, slot) == 0) readings.push_back(slot);
    }
  }
}

void to_json(Json& json, const Face::Word& word) {
  json = Json::array({word.entry, word.meaning, word.readings, word.column});
}

void from_json(const Json& json, Face::Word& word) { word = {json.at(0), json.at(1), json.at(2), json.at(3)}; }

}  // namespace ludus::games::tiles
