#pragma once

#include "server/games/verba/stock.hpp"

namespace ludus::games::verba {

// The part of one word's paradigm that a class has met, and how its cells are named to that class.
class Cells {
 public:
  // Each has the textbook's form.
  Cells(const latin::Word& word, const Stock& stock, const latin::Syllabus& grammar);
  const std::vector<latin::Reading>& all() const { return cells_; }

  // "Indicative" and "active" are left out until there is something to tell them from. A deponent has no voice.
  std::string name_of(const latin::Reading& cell) const;

  Table table_around(const latin::Reading& cell) const;

 private:
  const Stock& stock_;
  const latin::Syllabus& grammar_;
  std::vector<latin::Reading> cells_;
};

// Whether the form is one to put before a class that knows this grammar.
bool is_fit_to_ask(const latin::Reading& reading, const latin::Syllabus& grammar);

// A noun's gender is no part of it.
latin::Slot cell_of(const latin::Reading& reading);

bool is_deponent(const latin::Reading& reading);

// The number of features in which they differ.
size_t distance_between(const latin::Slot& one, const latin::Slot& other);

}  // namespace ludus::games::verba
