#pragma once

#include <utility>

#include "common/latin/lexicon.hpp"
#include "common/latin/list.hpp"

namespace ludus::games {

// A teacher's list of Latin words, ready to deal from.
struct Vocabulary {
  // Slow. Throws as latin::read_list does.
  Vocabulary(std::string its_name, std::string_view file)
      : name(std::move(its_name)), list(latin::read_list(file)), lexicon(std::exchange(list.words, {})) {}

  std::string name;
  latin::EntryList list;  // less its words, which are in the lexicon
  latin::Lexicon lexicon;
};

}  // namespace ludus::games
