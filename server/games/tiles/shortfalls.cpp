#include "server/games/tiles/shortfalls.hpp"

#include "protocol/refusal.hpp"
#include "server/games/tiles/dracones/dealer.hpp"
#include "server/games/tiles/parimpar/dealer.hpp"

namespace ludus::games::tiles {

std::vector<std::string> shortfalls_of(const std::shared_ptr<const Vocabulary>& vocabulary) {
  const Words words(LatinWords(vocabulary, {}), true);
  std::vector<std::string> sentences;
  const auto check = [&sentences](const auto& attempt) {
    try {
      attempt();
    } catch (const Refusal& refusal) {
      sentences.emplace_back(refusal.what());
    }
  };
  bool rhymes_too_often = false;
  for (size_t layout = dracones::layout_names.size(); layout-- > 0;) {
    check([&] {
      if (!dracones::Dealer({.layout = layout}, words).has_enough_unlike_pairs()) rhymes_too_often = true;
    });
  }
  if (rhymes_too_often) {
    sentences.emplace_back(
        "Dracones can be dealt, but more than half of its pairs may rhyme. To stop that, add nouns or adjectives of "
        "the third declension, or nouns such as nauta and puer.");
  }
  for (const parimpar::Level& level : parimpar::built_in_levels()) check([&] { parimpar::Dealer(level, words); });
  return sentences;
}

}  // namespace ludus::games::tiles
