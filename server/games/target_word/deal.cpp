#include "server/games/target_word/deal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "protocol/refusal.hpp"
#include "server/games/target_word/hunt.hpp"

namespace ludus::games::target_word {
namespace {

// With fewer unmarked words than this, and most words marked, a target could be worked out from the earlier draws.
constexpr size_t fewest_unmarked_to_rank = 30;

struct Draw {
  std::vector<std::string> targets;
  bool is_from_few = false;
  bool restarts_list = false;
};

// Moves random words from the pool to the hand, until the hand is full or the pool is empty.
void draw(std::vector<std::string_view>& pool, std::vector<std::string>& hand, size_t seats, Random& random) {
  while (hand.size() < seats && !pool.empty()) {
    std::swap(pool[random.below(pool.size())], pool.back());
    hand.emplace_back(pool.back());
    pool.pop_back();
  }
}

Draw draw_targets(const Options& options, size_t seats, std::span<const std::string_view> list, const UsedWords& used) {
  if (list.size() < seats && !options.chapters.empty()) {
    throw Refusal(
        "words_exhausted",
        fmt::format("The list has {} of {} letters in {}, and this game needs {}. Choose another length, or "
                    "more chapters.",
                    count_of(std::ssize(list), "word"), options.length, describe_chapters(options.chapters), seats));
  }
  if (list.size() < seats) {
    throw Refusal("words_exhausted",
                  fmt::format("The list of {}-letter targets has {}, and this game needs {}. Choose another length, or "
                              "ask your teacher to add words.",
                              options.length, count_of(std::ssize(list), "word"), seats));
  }
  std::vector<std::string_view> fresh;
  std::vector<std::string_view> marked;
  for (const std::string_view word : list) {
    (!options.seed && used.contains(std::string(word)) ? marked : fresh).push_back(word);
  }
  if (fresh.size() < seats && !options.reuse_words) {
    throw Refusal("words_exhausted",
                  fmt::format("{} {}-letter targets have been used. Turn on the option to reuse words, or choose "
                              "another length.",
                              fresh.empty() ? "All the" : "Too many of the", options.length));
  }
  // With no fresh word at all, every target comes from the whole list.
  Draw drawn{.is_from_few = !fresh.empty() && fresh.size() < fewest_unmarked_to_rank && marked.size() > fresh.size(),
             .restarts_list = fresh.size() < seats};
  Random random = options.seed ? Random::seeded(static_cast<uint64_t>(*options.seed)) : Random::unpredictable();
  draw(fresh, drawn.targets, seats, random);
  draw(marked, drawn.targets, seats, random);
  return drawn;
}

// Gives the deal's event what the game must tell of the draw, and the deal its changes to the marks.
Deal deal_of(Event event, const Draw& drawn, const Options& options, std::span<const std::string_view> list) {
  Deal deal{.event = std::move(event)};
  if (!options.targets && !options.seed) deal.to_mark = drawn.targets;
  if (drawn.is_from_few) deal.event["from_few"] = true;
  if (drawn.restarts_list) {
    deal.event["list_restarted"] = true;
    deal.to_unmark = {list.begin(), list.end()};
  }
  return deal;
}

}  // namespace

Deal deal_targets(const Options& options, size_t seats, const Library& library, const UsedWords& used) {
  if (options.targets && options.targets->size() != seats) {
    throw Refusal("bad_option", fmt::format("The option \"targets\" has {} for {}. It needs one for each.",
                                            count_of(std::ssize(*options.targets), "word"),
                                            count_of(static_cast<int64_t>(seats), "player")));
  }
  const std::vector<std::string_view> list = options.targets_to_draw(library);
  const Draw drawn = options.targets ? Draw{*options.targets} : draw_targets(options, seats, list, used);
  Event event = {{"type", "deal"},
                 {"targets", drawn.targets},
                 {"strict", options.strict},
                 {"turn_seconds", options.turn_seconds_for(seats)}};
  return deal_of(std::move(event), drawn, options, list);
}

// Nobody is left out for want of an unmarked word.
Deal Hunt::deal_to_latecomer(const games::Options& options, const Library& library, const UsedWords& used) const {
  Options chosen = options.as<Options>();
  chosen.reuse_words = true;
  chosen.targets.reset();
  std::vector<std::string_view> others = chosen.targets_to_draw(library);
  std::erase_if(others,
                [this](std::string_view word) { return std::ranges::count(hunters_, word, &Hunter::target) > 0; });
  const Draw drawn = draw_targets(chosen, 1, others, used);
  Event event = Timing::arrival_event();
  event["target"] = drawn.targets.front();
  return deal_of(std::move(event), drawn, chosen, others);
}

}  // namespace ludus::games::target_word
