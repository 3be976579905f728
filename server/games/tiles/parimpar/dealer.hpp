#pragma once

#include <map>
#include <set>

#include "server/games/tiles/parimpar/group.hpp"
#include "server/games/tiles/parimpar/level.hpp"

namespace ludus::games::parimpar {

inline constexpr size_t dealt_tiles = 36;
inline constexpr size_t longest_dealt_verb = 22;

// A tile before its readings are looked up.
struct Coloured {
  std::string text;
  Colour colour = Colour::red;
};

// Makes deals that can be cleared.
class Dealer {
 public:
  // Throws a `bad_option` Refusal that says what the words lack.
  Dealer(Level level, tiles::Words words);

  // The table, and then the stack from its top.
  std::vector<Coloured> deal(Random& random) const;

 private:
  void require_enough() const;
  std::array<latin::Slot, group_size> choose_slots(Random& random) const;
  std::string choose_text(const latin::Slot& slot, Random& random, std::set<std::string>& used) const;
  bool would_be_a_group(std::span<const Coloured> three) const;

  Level level_;
  tiles::Words words_;
  std::map<latin::Slot, std::vector<std::string_view>> forms_;
};

}  // namespace ludus::games::parimpar
