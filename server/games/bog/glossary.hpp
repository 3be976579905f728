#pragma once

#include "server/games/bog/messages.hpp"

namespace ludus::games::bog {

// The Latin words of a board, with their senses.
class Glossary {
 public:
  explicit Glossary(LatinDealt dealt);

  // The word with those letters as it is shown, if the board has one.
  std::optional<std::string> spelling_of(std::string_view skeleton) const;

  std::vector<Sense> senses_of(std::string_view word) const;

 private:
  const GlossedWord* find(std::string_view skeleton) const;

  std::vector<std::string> texts_;
  std::vector<GlossedWord> glosses_;
};

}  // namespace ludus::games::bog
