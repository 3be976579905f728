#pragma once

#include "server/games/tiles/dracones/stock.hpp"

namespace ludus::games::dracones {

// Two texts as they are shown.
struct Pair {
  std::string noun;
  std::string adjective;
  bool is_unlike = false;  // in their endings
};

// Up to 64 agreeing pairs.
//
// As far as the words allow, two in three have unlike endings, no spelling comes twice, and the pairs fall into
// families within which every noun goes with every adjective, and outside which none does. Otherwise a right match
// across two pairs could strand their partners, which nobody can foresee while those are covered.
//
// Each kind of modifier has its share, however many forms it has. If any spellings are in a focus, half of the pairs
// are chosen to have one, from each topic in turn.
std::vector<Pair> choose_pairs(size_t count, const Stock& stock, Random& random);

// Whether some noun disagrees with some modifier, by all their readings.
bool has_a_wrong_pair(const Stock& stock);

}  // namespace ludus::games::dracones
