#include "server/games/tiles/face.hpp"

#include <algorithm>

namespace ludus::games::tiles {

// The room's own words come first, so a spelling of several words is put down to the one that was dealt.
const Face::Word& Face::word_with(const latin::Slot& reading) const {
  return *std::ranges::find_if(words,
                               [&reading](const Word& word) { return std::ranges::count(word.readings, reading) > 0; });
}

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
  if (word.known > 0) json.push_back(word.known);
}

void from_json(const Json& json, Face::Word& word) {
  word = {json.at(0), json.at(1), json.at(2), json.at(3)};
  if (json.size() > 4) word.known = json.at(4);
}

}  // namespace ludus::games::tiles
