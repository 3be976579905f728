#include "server/games/tiles/dracones/dealer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/random/draw.hpp"

namespace ludus::games::dracones {
namespace {

constexpr size_t tiles_for_a_spelling = 2;

}  // namespace

Dealer::Dealer(const Options& options, const tiles::Words& words)
    : stock_(options, words), layout_(options.layout), adjustments_(stock_.adjustments()) {
  if (!has_a_wrong_pair(stock_)) {
    throw words.too_small_for(
        "Dracones: in these cases every noun would go with every adjective. Add a case, the plural, or nouns of "
        "another gender.",
        Json::object());
  }
  const size_t spellings = stock_.variety(pair_count());
  while (layout_ > 0 && pair_count() > spellings * tiles_for_a_spelling) --layout_;
  if (layout_ != options.layout) {
    adjustments_.push_back(
        fmt::format("The words are few, so the deal has only {} tiles.", layout().positions().size()));
  }
  if (spellings < pair_count()) adjustments_.emplace_back(tiles::spellings_repeat);
}

bool Dealer::has_enough_unlike_pairs() const {
  Random random = Random::seeded(0);
  const std::vector<Pair> pairs = choose_pairs(pair_count(), stock_, random);
  return static_cast<size_t>(std::ranges::count_if(pairs, &Pair::is_unlike)) * 2 >= pair_count();
}

// Takes the layout apart, two free tiles at a time. If the last tiles lie on each other, it starts again.
std::vector<size_t> Dealer::order_of_removal(Random& random) const {
  std::vector<size_t> order;
  for (Remaining remaining = layout().all(); remaining.any();) {
    std::vector<size_t> free = layout().free_tiles(remaining);
    if (free.size() < 2) {
      order.clear();
      remaining = layout().all();
      continue;
    }
    for (int taken = 0; taken < 2; ++taken) {
      std::swap(free[random.below(free.size())], free.back());
      order.push_back(free.back());
      remaining.reset(free.back());
      free.pop_back();
    }
  }
  return order;
}

std::vector<Placed> Dealer::deal(Random& random) const {
  std::vector<Pair> pairs = choose_pairs(pair_count(), stock_, random);
  pairs.emplace_back();  // PRAEMIUM
  shuffle(pairs, random);

  std::vector<Placed> placed;
  for (const Position& position : layout().positions()) placed.push_back({position});
  const std::vector<size_t> order = order_of_removal(random);
  for (size_t step = 0; step < pairs.size(); ++step) {
    const auto& [noun, adjective, is_unlike] = pairs[step];
    if (noun.empty()) continue;
    Placed& first = placed[order[2 * step]];
    Placed& second = placed[order[2 * step + 1]];
    first = {first.position, Kind::noun, noun};
    second = {second.position, Kind::adjective, adjective};
  }
  return placed;
}

}  // namespace ludus::games::dracones
