#pragma once

#include "server/games/latin_words.hpp"
#include "server/games/verba/question.hpp"

namespace ludus::games::verba {

inline constexpr size_t most_questions = 200;
inline constexpr size_t most_focus_skills = 40;

enum class Answering : uint8_t { choose, type };

struct Options {
  Answering answering = Answering::choose;
  std::vector<Kind> kinds{Kind::meaning, Kind::latin};
  size_t questions = 20;
  bool led = false;
  LatinOptions latin;

  // Each is open while it is empty.
  std::vector<latin::Case> cases;
  std::vector<latin::Tense> tenses;
  std::vector<latin::Mood> moods;
  std::vector<latin::Voice> voices;

  bool macrons = true;
  int64_t seconds = 0;
  Texts focus;
  Texts practice;  // a skill for each question
  std::optional<int64_t> seed;

  static const OptionTable<Options>& table();

  // The grammar that the players have met: the syllabus, or else a beginner's with all that these options name.
  latin::Syllabus known_grammar() const;

  // Whether these options ask for a form of that grammar.
  bool asks_for(const latin::Slot& slot) const;
};

}  // namespace ludus::games::verba
