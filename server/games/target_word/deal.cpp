#include "server/games/target_word/deal.hpp"

#include <algorithm>

#include "common/latin/spelling.hpp"
#include "common/random/draw.hpp"
#include "common/text/ascii.hpp"
#include "protocol/refusal.hpp"
#include "server/games/seed.hpp"
#include "server/games/target_word/hunt.hpp"
#include "server/games/target_word/latin_forms.hpp"
#include "server/games/target_word/latin_targets.hpp"

namespace ludus::games::target_word {

// It is never stored.
struct Prepared {
  std::shared_ptr<const LatinTargets> targets;
  LatinDeal deal;  // but for its glosses
};
BOOST_DESCRIBE_STRUCT(Prepared, (), (deal))

namespace {

// With fewer unmarked words than this, and most words marked, a target could be worked out from the earlier draws.
constexpr size_t fewest_unmarked_to_rank = 30;

struct Drawn {
  std::vector<std::string> targets;
  Draw draw;
  WordReport words;
};

std::string mark_of(const Options& options, std::string_view word) {
  return options.is_latin() ? ascii_upper(latin::skeleton(word)) : std::string(word);
}

template <class Words>
std::vector<std::string> marks_of(const Options& options, const Words& words) {
  std::vector<std::string> marks;
  marks.reserve(words.size());
  for (const std::string_view word : words) marks.push_back(mark_of(options, word));
  return marks;
}

// The seats that are left get a second copy of a word. Which seats share one is chance, so that nobody can tell.
void repeat_until_full(std::vector<std::string>& hand, size_t seats, Random& random) {
  const size_t different = hand.size();
  if (different == seats) return;
  hand.reserve(seats);
  while (hand.size() < seats) hand.push_back(hand[random.below(different)]);
  shuffle(hand, random);
}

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
  if (options.words.chapters.empty()) {
    throw Refusal("words_exhausted",
                  words == 1 ? "The list of {letters}-letter targets has 1 word, and this game needs {seats}. Choose "
                               "another length, or ask your teacher to add words."
                             : "The list of {letters}-letter targets has {words} words, and this game needs {seats}. "
                               "Choose another length, or ask your teacher to add words.",
                  params);
  }
  params["chapters"] = describe_chapters(options.words.chapters);
  throw Refusal("words_exhausted",
                words == 1 ? "The list has 1 word of {letters} letters in {chapters}, and this game needs {seats}. "
                             "Choose another length, or more chapters."
                           : "The list has {words} words of {letters} letters in {chapters}, and this game needs "
                             "{seats}. Choose another length, or more chapters.",
                params);
}

Drawn draw_targets(const Options& options, size_t seats, std::span<const std::string_view> list,
                   const UsedWords& used) {
  const bool may_repeat = options.is_latin() && options.reuse_words && !list.empty();
  if (!may_repeat) require_enough(options, seats, list.size());
  std::vector<std::string_view> fresh;
  std::vector<std::string_view> marked;
  for (const std::string_view word : list) {
    (!options.seed && used.contains(mark_of(options, word)) ? marked : fresh).push_back(word);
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
  const bool starts_again = fresh.size() < std::min(seats, list.size());
  Drawn drawn;
  // A class's few words come round all the time, and for all of its tables alike.
  if (!options.words.syllabus) drawn.draw = {.from_few = if_true(is_from_few), .list_restarted = if_true(starts_again)};
  if (starts_again) drawn.words.freed = marks_of(options, list);
  Random random = random_from(options.seed);
  draw(fresh, drawn.targets, seats, random);
  draw(marked, drawn.targets, seats, random);
  if (!options.seed) drawn.words.used = marks_of(options, drawn.targets);
  repeat_until_full(drawn.targets, seats, random);
  return drawn;
}

const char* sentence_for_miscount(size_t words, size_t players) {
  if (words == 1) return "The option \"targets\" has 1 word for {players} players. It needs one for each.";
  if (players == 1) return "The option \"targets\" has {words} words for 1 player. It needs one for each.";
  return "The option \"targets\" has {words} words for {players} players. It needs one for each.";
}

// The list may have gone since the deal, and then only a built-in word has a meaning.
Meanings meanings_for_latecomer(const Options& options, std::string_view target, const Library& library) {
  try {
    return LatinTargets(options.words, library).meanings_of(target);
  } catch (const Refusal&) {
    return LatinTargets({}, library).meanings_of(target);
  }
}

}  // namespace

Event prepare_latin(const Options& options, const Library& library) {
  const auto targets = std::make_shared<const LatinTargets>(options.words, library);
  if (!options.targets) targets->require_some(options.length);
  return Event::of(Prepared{targets,
                            {.stock = targets->stock(options.length),
                             .any_letters = options.strict && targets->has_too_few_probes(options.length)}});
}

Deal deal_targets(const Options& options, size_t seats, const Library& library, const UsedWords& used,
                  const Event& prepared) {
  const auto* latin = prepared.if_is<Prepared>();
  // A latecomer's new table comes with nothing prepared.
  if (options.is_latin() && !latin) return deal_targets(options, seats, library, used, prepare_latin(options, library));
  if (options.targets && options.targets->size() != seats) {
    throw Refusal("bad_option", sentence_for_miscount(options.targets->size(), seats),
                  {{"option", "targets"}, {"words", options.targets->size()}, {"players", seats}});
  }
  const std::vector<std::string_view> list =
      latin ? words_in(latin->deal.stock.targets) : options.english_targets(library);
  const Drawn drawn = options.targets ? Drawn{*options.targets} : draw_targets(options, seats, list, used);
  Dealt dealt{drawn.draw, drawn.targets, options.strict, options.turn_seconds_for(seats)};
  if (latin) {
    LatinDeal& deal = dealt.latin.emplace(latin->deal);
    for (const std::string& target : drawn.targets) deal.glosses.push_back(latin->targets->meanings_of(target));
  }
  return {Event::of(std::move(dealt)), drawn.words};
}

// Nobody is left out for want of an unmarked word.
Deal deal_one_more(Options options, const Wordbook& wordbook, std::span<const std::string_view> taken,
                   const Library& library, const UsedWords& used) {
  options.reuse_words = true;
  const Candidates all = options.is_latin() ? wordbook.targets(library).words() : options.english_targets(library);
  Candidates others = all;
  for (const std::string_view target : taken) std::erase(others, wordbook.letters_of(target));
  const Drawn drawn = draw_targets(options, 1, others.empty() && options.is_latin() ? all : others, used);
  Latecomer latecomer{drawn.draw, wordbook.spelling_of(drawn.targets.front())};
  if (options.is_latin()) latecomer.glosses = meanings_for_latecomer(options, latecomer.target, library);
  return {Event::of<Hunt::Event>(std::move(latecomer)), drawn.words};
}

}  // namespace ludus::games::target_word
