#pragma once

#include "server/games/tiles/dracones/options.hpp"
#include "server/games/tiles/dracones/pairs.hpp"

namespace ludus::games::dracones {

// What a tile holds on a screen of 80 columns.
inline constexpr size_t longest_dealt_form = 14;

// Makes deals that can be cleared.
class Dealer {
 public:
  // Throws a `bad_option` Refusal that says what the words lack.
  Dealer(const Options& options, const tiles::Words& words);

  // In the order of their positions.
  std::vector<Placed> deal(Random& random) const;

  // Whether half of a deal's pairs can have unlike endings.
  bool has_enough_unlike_pairs() const;

 private:
  size_t pair_count() const { return layout_.positions().size() / 2 - 1; }
  void require_enough(const std::vector<Spelling>& spellings, latin::Part part, std::string_view layout) const;
  std::vector<size_t> order_of_removal(Random& random) const;

  const Layout& layout_;
  tiles::Words words_;
  std::vector<Spelling> nouns_;  // each has a partner
  std::vector<Spelling> adjectives_;
};

}  // namespace ludus::games::dracones
