#pragma once

#include <string>
#include <vector>

#include "common/latin/word.hpp"

namespace ludus::latin {

// Every form is a right reading of its spelling, but only some are put before pupils.
enum class Use : uint8_t {
  dealt,
  deponent,     // dealt if a level asks for it: its voice is not what its meaning or its ending suggests
  rare,         // the first form of its cell, but seldom found or not known to exist
  alternative,  // correct, but not the textbook's
};

struct Form {
  Slot slot;
  std::string text;
  Use use = Use::dealt;
};

// All forms of the word, in lower case. Of those in one slot, the textbook's comes first.
std::vector<Form> inflect(const Word& word);

// The tags of a paradigm, where those of a noun leave its gender out.
std::string cell_tags(Part part, Slot slot);

struct Cell {
  std::string tags;
  std::vector<std::string> forms;
};

// This gives the same forms as they are printed.
std::vector<Cell> paradigm_of(const Word& word);

}  // namespace ludus::latin
