#pragma once

#include "server/games/bog/messages.hpp"
#include "server/games/language.hpp"

namespace ludus::games::bog {

// One player's round, as the reader may see it.
struct Account {
  std::string name;
  Result result;
  double share = 0;
  std::vector<std::string> words;
};

std::string transcript_of(const Terms& terms, Language language, std::vector<Account> accounts,
                          std::span<const ListedWord> solution);

}  // namespace ludus::games::bog
