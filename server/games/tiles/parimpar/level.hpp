#pragma once

#include "common/latin/topic.hpp"
#include "server/games/tiles/options.hpp"
#include "server/games/tiles/parimpar/messages.hpp"

namespace ludus::games::parimpar {

inline constexpr int64_t level_slots = 8;

// The grammar that a game is about. Its lists are sorted.
struct Level {
  std::string name;
  std::vector<latin::Tense> tenses{latin::Tense::present};
  std::vector<latin::Mood> moods{latin::Mood::indicative};
  std::vector<latin::Voice> voices{latin::Voice::active};
  bool deponents = false;
  std::vector<size_t> conjugations{0, 1, 2, 3, 4, 5};

  // Only a syllabus narrows these, so they are no part of a saved level.
  std::vector<uint8_t> persons{1, 2, 3};
  std::vector<latin::Number> numbers{latin::Number::singular, latin::Number::plural};

  static const OptionTable<Level>& table();

  // Both throw a `bad_option` Refusal. A new level must also have a fit name, and grammar that exists.
  static Level read(Json rules);
  static Level read_new(const Json& rules);
  Json to_json() const;

  // As a deal holds it, and the reverse.
  DealtLevel dealt() const;
  static Level of(const DealtLevel& dealt);

  // All the finite forms that a class has met, and the part of a level that it has met. Both throw a `bad_option`
  // Refusal if that is nothing.
  static Level of(const latin::Syllabus& syllabus);
  Level within(const latin::Syllabus& syllabus) const;

  // "present and perfect; indicative; active".
  std::string grammar() const;

  void include(const Level& other);  // adds the other's grammar

  // What a group pays.
  int64_t value() const;

  bool has(const latin::Slot& slot) const;
  bool deals(const latin::Word& word) const;
  bool deals(latin::Use use) const { return use == latin::Use::dealt || (deponents && use == latin::Use::deponent); }
  std::vector<latin::Topic> topics() const;
};

std::span<const Level> built_in_levels();

// The number of the lowest built-in level that best covers these topics, of which the earlier weigh more.
int64_t level_covering(std::span<const latin::Topic> topics);

}  // namespace ludus::games::parimpar
