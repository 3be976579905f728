#include "server/games/tiles/shortfalls.hpp"

#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "protocol/refusal.hpp"
#include "server/games/tiles/dracones/dealer.hpp"
#include "server/games/tiles/parimpar/dealer.hpp"

namespace ludus::games::tiles {
namespace {

std::vector<std::string> shortfalls_in_dracones(const Words& words) {
  try {
    const dracones::Dealer dealer({}, words);
    std::vector<std::string> sentences;
    for (const std::string& adjustment : dealer.adjustments()) sentences.push_back("Dracones: " + adjustment);
    if (!dealer.has_enough_unlike_pairs()) {
      sentences.emplace_back(
          "Dracones can be dealt, but more than half of its pairs may rhyme. To stop that, add nouns or adjectives of "
          "the third declension, or nouns such as nauta and puer.");
    }
    return sentences;
  } catch (const Refusal& refusal) {
    return {refusal.what()};
  }
}

std::vector<std::string> shortfalls_in_parimpar(const Words& words) {
  std::vector<std::string> sentences;
  std::map<std::string, std::vector<std::string>> levels_by_adjustment;
  bool lacks_passives = false;
  size_t number = 0;
  for (const parimpar::Level& level : parimpar::built_in_levels()) {
    ++number;
    try {
      const parimpar::Dealer dealer(level, words);
      for (const std::string& one : dealer.adjustments()) levels_by_adjustment[one].push_back(std::to_string(number));
      lacks_passives = lacks_passives || dealer.level().voices != level.voices;
    } catch (const Refusal& refusal) {
      if (std::ranges::count(sentences, refusal.what()) == 0) sentences.emplace_back(refusal.what());
    }
  }
  for (const auto& [adjustment, levels] : levels_by_adjustment) {
    sentences.push_back(
        fmt::format("Parimpar, level{} {}: {}", levels.size() == 1 ? "" : "s", list_of(levels), adjustment));
  }
  if (lacks_passives) sentences.emplace_back("Write [passive] after each verb that has passives, and give its supine.");
  return sentences;
}

}  // namespace

std::vector<std::string> shortfalls_of(const std::shared_ptr<const Vocabulary>& vocabulary) {
  const Words words(LatinWords(vocabulary, {}), true);
  std::vector<std::string> sentences = shortfalls_in_dracones(words);
  std::ranges::move(shortfalls_in_parimpar(words), std::back_inserter(sentences));
  return sentences;
}

}  // namespace ludus::games::tiles
