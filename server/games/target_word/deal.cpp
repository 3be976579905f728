#include "server/games/target_word/deal.hpp"

#include <algorithm>

#include "protocol/refusal.hpp"
#include "server/games/target_word/hunt.hpp"

namespace ludus::games::target_word {
namespace {

// With fewer unmarked words than this, and most words marked, a target could be worked out from the earlier draws.
constexpr size_t fewest_unmarked_to_rank = 30;

struct Drawn {
  std::vector<std::string> targets;
  Draw draw;
  WordReport words;
};

// Moves random words from the pool to the hand, until the hand is full or the pool is empty.
void draw(std::vector<std::string_view>& pool, std::vector<std::string>& hand, size_t seats, Random& random) {
  while (hand.size() < seats && !pool.empty()) {
    std::swap(pool[random.below(pool.size())], pool.back());
    hand.emplace_back(pool.back());
    pool.pop_back();
  }
}

void require_enough(const Options& options, size_t seats, size_t words) {
  if (words >= seats) return;
  Json params = {{"words", words}, {"letters", options.length}, {"seats", seats}};
  if (options.chapters.empty()) {
    throw Refusal("words_exhausted",
                  words == 1 ? "The list of {letters}-letter targets has 1 word, and this game needs {seats}. Choose "
                               "another length, or ask your teacher to add words."
                             : "The list of {letters}-letter targets has {words} words, and this game needs {seats}. "
                               "Choose another length, or ask your teacher to add words.",
                  params);
  }
  params["chapters"] = describe_chapters(options.chapters);
  throw Refusal("words_exhausted",
                words == 1 ? "The list has 1 word of {letters} letters in {chapters}, and this game needs {seats}. "
                             "Choose another length, or more chapters."
                           : "The list has {words} words of {letters} letters in {chapters}, and this game needs "
                             "{seats}. Choose another length, or more chapters.",
                params);
}

Drawn draw_targets(const Options& options, size_t seats, std::span<const std::string_view> list,
                   const UsedWords& used) {
  require_enough(options, seats, list.size());
  std::vector<std::string_view> fresh;
  std::vector<std::string_view> marked;
  for (const std::string_view word : list) {
    (!options.seed && used.contains(std::string(word)) ? marked : fresh).push_back(word);
  }
  if (fresh.size() < seats && !options.reuse_words) {
    throw Refusal("words_exhausted",
                  fresh.empty() ? "All the {letters}-letter targets have been used. Turn on the option to reuse words, "
                                  "or choose another length."
                                : "Too many of the {letters}-letter targets have been used. Turn on the option to "
                                  "reuse words, or choose another length.",
                  {{"letters", options.length}});
  }
  // With no fresh word at all, every target comes from the whole list.
  const bool is_from_few = !fresh.empty() && fresh.size() < fewest_unmarked_to_rank && marked.size() > fresh.size();
  Drawn drawn{.draw = {.from_few = if_true(is_from_few), .list_restarted = if_true(fresh.size() < seats)}};
  if (drawn.draw.list_restarted) drawn.words.freed = {list.begin(), list.end()};
  Random random = options.seed ? Random::seeded(static_cast<uint64_t>(*options.seed)) : Random::unpredictable();
  draw(fresh, drawn.targets, seats, random);
  draw(marked, drawn.targets, seats, random);
  if (!options.seed) drawn.words.used = drawn.targets;
  return drawn;
}

const char* sentence_for_miscount(size_t words, size_t players) {
  if (words == 1) return "The option \"targets\" has 1 word for {players} players. It needs one for each.";
  if (players == 1) return "The option \"targets\" has {words} words for 1 player. It needs one for each.";
  return "The option \"targets\" has {words} words for {players} players. It needs one for each.";
}

}  // namespace

Deal deal_targets(const Options& options, size_t seats, const Library& library, const UsedWords& used) {
  if (options.targets && options.targets->size() != seats) {
    throw Refusal("bad_option", sentence_for_miscount(options.targets->size(), seats),
                  {{"option", "targets"}, {"words", options.targets->size()}, {"players", seats}});
  }
  const std::vector<std::string_view> list = options.targets_to_draw(library);
  const Drawn drawn = options.targets ? Drawn{*options.targets} : draw_targets(options, seats, list, used);
  return {Event::of(Dealt{drawn.draw, drawn.targets, options.strict, options.turn_seconds_for(seats)}), drawn.words};
}

// Nobody is left out for want of an unmarked word.
Deal deal_one_more(Options options, std::span<const std::string_view> taken, const Library& library,
                   const UsedWords& used) {
  options.reuse_words = true;
  std::vector<std::string_view> others = options.targets_to_draw(library);
  std::erase_if(others, [taken](std::string_view word) { return std::ranges::count(taken, word) > 0; });
  const Drawn drawn = draw_targets(options, 1, others, used);
  return {Event::of<Hunt::Event>(Latecomer{drawn.draw, drawn.targets.front()}), drawn.words};
}

}  // namespace ludus::games::target_word
