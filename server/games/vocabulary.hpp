#pragma once

#include <utility>

#include "common/latin/lexicon.hpp"
#include "server/games/chapters.hpp"

namespace ludus::games {

// A teacher's list of Latin words, ready to deal from.
struct Vocabulary {
  // Slow, since it inflects every word.
  Vocabulary(std::string its_name, std::vector<latin::Word> words, Chapters its_chapters)
      : name(std::move(its_name)), lexicon(std::move(words)), chapters(std::move(its_chapters)) {}

  std::string name;
  latin::Lexicon lexicon;
  Chapters chapters;  // of the lexicon's words
};

}  // namespace ludus::games
