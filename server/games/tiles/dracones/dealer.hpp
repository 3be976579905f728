#pragma once

#include "server/games/tiles/dracones/pairs.hpp"

namespace ludus::games::dracones {

// Makes deals that can be cleared, on the chosen layout or on the largest one that the words can fill.
class Dealer {
 public:
  // Throws a `bad_option` Refusal that says what the words lack.
  Dealer(const Options& options, const tiles::Words& words);

  const tiles::Words& words() const { return stock_.words(); }

  // Sentences that say how it has fitted the game to few words.
  const std::vector<std::string>& adjustments() const { return adjustments_; }

  // In the order of their positions.
  std::vector<Placed> deal(Random& random) const;

  // Whether half of a deal's pairs can have unlike endings.
  bool has_enough_unlike_pairs() const;

 private:
  const Layout& layout() const { return Layout::built_in(layout_); }
  size_t pair_count() const { return layout().positions().size() / 2 - 1; }
  std::vector<size_t> order_of_removal(Random& random) const;

  Stock stock_;
  size_t layout_;
  std::vector<std::string> adjustments_;
};

}  // namespace ludus::games::dracones
