#pragma once

#include <unordered_map>

#include "server/games/verba/stock.hpp"

namespace ludus::games::verba {

std::string skill_of_word(const latin::Word& word);

// What a stock can ask about each of its words.
class Skills {
 public:
  // Throws a `bad_option` Refusal if that is nothing.
  explicit Skills(const Stock& stock);

  bool has_meaning_of(const latin::Word& word) const;

  // The skills of its forms, in the order of a grammar.
  std::span<const std::string> endings_of(const latin::Word& word) const;

 private:
  bool asks_meanings_ = false;
  std::unordered_map<const latin::Word*, Texts> endings_;
};

}  // namespace ludus::games::verba
