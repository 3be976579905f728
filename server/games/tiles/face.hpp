#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/latin/grammar.hpp"
#include "protocol/json.hpp"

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
    std::string column;  // of its latin::Topic; empty in a deal of format 3
  };

  std::string text;
  std::vector<Word> words;
  std::vector<latin::Slot> readings;  // of all the words, each once; those inside the level come first
  size_t inside_level = 0;

  Readings in(Scope scope) const {
    return Readings(readings).first(scope == Scope::all ? readings.size() : inside_level);
  }

  // Sets the readings from those of the words.
  void gather_readings(std::vector<latin::Slot> inside);

  // As events hold it.
  Json stored() const;
  static Face from_stored(const Json& stored);

  // As hints and mistakes show it.
  Json described(size_t id) const;
};

Json tags_of(Readings readings);

}  // namespace ludus::games::tiles
