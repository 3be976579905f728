#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/latin/grammar.hpp"
#include "protocol/json_struct.hpp"

// In JSON, a reading is its tags.
template <>
struct nlohmann::adl_serializer<ludus::latin::Slot> {
  static void to_json(ludus::Json& json, const ludus::latin::Slot& slot) { json = ludus::latin::tags_of(slot); }
  static void from_json(const ludus::Json& json, ludus::latin::Slot& slot) {
    slot = ludus::latin::slot_of(json.get_ref<const std::string&>());
  }
};

namespace ludus::games::tiles {

using Readings = std::span<const latin::Slot>;

// Which readings of a tile count: all when a match is judged, but only the level's against "no more matches".
enum class Scope { all, level };

// What is written on a tile, and all that it can mean. The deal holds this, so a running game needs no vocabulary.
struct Face {
  struct Word {
    std::string entry;
    std::string meaning;
    std::vector<latin::Slot> readings;
    std::string column;  // of its latin::Topic, or empty if that is not known
    size_t known = 0;    // how many of the readings, the first ones, the class has met; 0 if it is all or none
  };

  std::string text;
  std::vector<Word> words;
  std::vector<latin::Slot> inside;    // the level
  std::vector<latin::Slot> readings;  // those, and then the words' others, each once; they are not stored

  Readings in(Scope scope) const { return scope == Scope::all ? readings : inside; }
  const Word& word_with(const latin::Slot& reading) const;
  void gather_readings();
};
BOOST_DESCRIBE_STRUCT(Face, (), (text, words, inside))

// A deal has hundreds of words, so each is a list and not an object.
void to_json(Json& json, const Face::Word& word);
void from_json(const Json& json, Face::Word& word);

}  // namespace ludus::games::tiles
