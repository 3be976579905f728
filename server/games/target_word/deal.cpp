#include "server/games/target_word/deal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "protocol/refusal.hpp"
#include "server/games/target_word/hunt.hpp"

namespace ludus::games::target_word {
namespace {

// Moves random words from the pool to the hand, until the hand is full or the pool is empty.
void draw(std::vector<std::string_view>& pool, std::vector<std::string>& hand, size_t seats, Random& random) {
  while (hand.size() < seats && !pool.empty()) {
    std::swap(pool[random.below(pool.size())], pool.back());
    hand.emplace_back(pool.back());
    pool.pop_back();
  }
}

std::vector<std::string> draw_targets(const Options& options, size_t seats, const WordList& list,
                                      const UsedWords& used) {
  if (list.size() < seats) {
    throw Refusal("words_exhausted",
                  fmt::format("The list of {}-letter targets has {}, and this game needs {}. Choose another length, or "
                              "ask your teacher to add words.",
                              options.length, count_of(std::ssize(list), "word"), seats));
  }
  std::vector<std::string_view> fresh;
  std::vector<std::string_view> marked;
  for (const std::string_view word : list.words()) {
    (!options.seed && used.contains(std::string(word)) ? marked : fresh).push_back(word);
  }
  if (fresh.size() < seats && !options.reuse_words) {
    throw Refusal("words_exhausted",
                  fmt::format("{} {}-letter targets have been used. Choose another length, turn on the option to reuse "
                              "words, or ask your teacher to clear the marks.",
                              fresh.empty() ? "All the" : "Too many of the", options.length));
  }
  Random random = options.seed ? Random::seeded(static_cast<uint64_t>(*options.seed)) : Random::unpredictable();
  std::vector<std::string> hand;
  draw(fresh, hand, seats, random);
  draw(marked, hand, seats, random);
  return hand;
}

}  // namespace

Deal deal_targets(const Options& options, size_t seats, const Library& library, const UsedWords& used) {
  if (options.targets && options.targets->size() != seats) {
    throw Refusal("bad_option", fmt::format("The option \"targets\" has {} for {}. It needs one for each.",
                                            count_of(std::ssize(*options.targets), "word"),
                                            count_of(static_cast<int64_t>(seats), "player")));
  }
  const std::vector<std::string> targets =
      options.targets ? *options.targets : draw_targets(options, seats, library.targets(options.length), used);
  Deal deal;
  deal.event = {{"type", "deal"},
                {"targets", targets},
                {"strict", options.strict},
                {"turn_seconds", options.turn_seconds_for(seats)}};
  if (!options.targets && !options.seed) deal.to_mark = targets;
  return deal;
}

// Nobody is left out for want of an unmarked word.
Deal Hunt::deal_to_latecomer(const Json& options, const Library& library, const UsedWords& used) const {
  Options chosen = Options::read(options);
  chosen.reuse_words = true;
  std::vector<std::string_view> others = library.targets(length()).words();
  std::erase_if(others,
                [this](std::string_view word) { return std::ranges::count(hunters_, word, &Hunter::target) > 0; });
  const std::vector<std::string> drawn = draw_targets(chosen, 1, WordList(std::move(others)), used);
  Deal deal{.event = Timing::arrival_event()};
  deal.event["target"] = drawn.front();
  if (!chosen.seed) deal.to_mark = drawn;
  return deal;
}

}  // namespace ludus::games::target_word
