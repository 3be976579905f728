#include "server/games/tiles/face.hpp"

#include <algorithm>

namespace ludus::games::tiles {
namespace {

std::vector<latin::Slot> slots_in(const Json& tags) {
  std::vector<latin::Slot> slots;
  for (const Json& one : tags) slots.push_back(latin::slot_of(one.get_ref<const std::string&>()));
  return slots;
}

}  // namespace

Json tags_of(Readings readings) {
  Json tags = Json::array();
  for (const latin::Slot& slot : readings) tags.push_back(latin::tags_of(slot));
  return tags;
}

void Face::gather_readings(std::vector<latin::Slot> inside) {
  std::ranges::sort(inside);
  inside.erase(std::unique(inside.begin(), inside.end()), inside.end());
  inside_level = inside.size();
  readings = std::move(inside);
  for (const Word& word : words) {
    for (const latin::Slot& slot : word.readings) {
      if (std::ranges::count(readings, slot) == 0) readings.push_back(slot);
    }
  }
}

Json Face::stored() const {
  Json stored_words = Json::array();
  for (const Word& word : words)
    stored_words.push_back(Json::array({word.entry, word.meaning, tags_of(word.readings), word.column}));
  return {{"text", text}, {"words", std::move(stored_words)}, {"inside", tags_of(in(Scope::level))}};
}

Face Face::from_stored(const Json& stored) {
  Face face{.text = stored.at("text")};
  for (const Json& word : stored.at("words")) {
    face.words.push_back({word.at(0), word.at(1), slots_in(word.at(2)), word.size() > 3 ? word.at(3) : ""});
  }
  face.gather_readings(slots_in(stored.at("inside")));
  return face;
}

Json Face::described(size_t id) const {
  Json shown = Json::array();
  for (const Word& word : words) {
    shown.push_back({{"entry", word.entry},
                     {"meaning", word.meaning},
                     {"readings", tags_of(word.readings)},
                     {"summary", latin::summary_of(word.readings)}});
  }
  return {{"id", id}, {"text", text}, {"words", std::move(shown)}};
}

}  // namespace ludus::games::tiles
