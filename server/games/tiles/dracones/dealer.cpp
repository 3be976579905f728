#include "server/games/tiles/dracones/dealer.hpp"

#include <algorithm>
#include <unordered_set>

#include "common/latin/spelling.hpp"
#include "server/games/tiles/draw.hpp"

namespace ludus::games::dracones {
namespace {

// On a tile, this noun would be taken for the bonus.
bool is_form_of_praemium(std::string_view text) {
  static constexpr auto forms =
      std::to_array<std::string_view>({"praemium", "praemii", "praemio", "praemia", "praemiorum", "praemiis"});
  return text.starts_with("praemi") && std::ranges::count(forms, latin::without_macrons(text)) > 0;
}

}  // namespace

Dealer::Dealer(const Options& options, const tiles::Words& words)
    : layout_(Layout::built_in(options.layout)), words_(words) {
  std::bitset<slot_count> noun_slots;
  std::bitset<slot_count> adjective_slots;
  const auto add = [&](const latin::Reading& reading) {
    if (reading.use != latin::Use::dealt || !tiles::is_plainly_declined(reading.slot)) return;
    if (!options.is_inside_level(reading)) return;
    const std::string text = reading.text();
    if (text.size() > longest_dealt_form && latin::letter_count(text) > longest_dealt_form) return;
    const bool is_noun = reading.word->part == latin::Part::noun;
    if (is_noun && is_form_of_praemium(text)) return;
    (is_noun ? nouns_ : adjectives_)
        .push_back(
            {words.shown(text), latin::rhyme_of(text), reading.slot, tiles::place_in(options.common.focus, reading)});
    (is_noun ? noun_slots : adjective_slots).set(place_of(reading.slot));
  };
  for (const latin::Word* word : words.dealt()) {
    if (word->part != latin::Part::verb) words.listed().for_each_form(*word, add);
  }
  const std::string_view layout = layout_names.at(options.layout);
  if (nouns_.empty() || adjectives_.empty()) {
    throw words.too_small_for("the {layout} layout of Dracones: it has no {part}s for these cases and declensions.",
                              {{"layout", layout}, {"part", nouns_.empty() ? "noun" : "adjective"}});
  }
  std::erase_if(nouns_, [&](const Spelling& noun) { return !adjective_slots[place_of(noun.slot)]; });
  std::erase_if(adjectives_, [&](const Spelling& adjective) { return !noun_slots[place_of(adjective.slot)]; });
  require_enough(nouns_, latin::Part::noun, layout);
  require_enough(adjectives_, latin::Part::adjective, layout);
}

void Dealer::require_enough(const std::vector<Spelling>& spellings, latin::Part part, std::string_view layout) const {
  std::unordered_set<std::string_view> texts;
  for (const Spelling& spelling : spellings) {
    texts.insert(spelling.text);
    if (texts.size() == pair_count()) return;
  }
  throw words_.too_small_for(
      "the {layout} layout of Dracones, which needs {needed} different {part} forms. It has {forms} for these cases "
      "and "
      "declensions, so add more {part}s.",
      {{"layout", layout}, {"needed", pair_count()}, {"part", latin::name_of(part)}, {"forms", texts.size()}});
}

bool Dealer::has_enough_unlike_pairs() const {
  Random random = Random::seeded(0);
  const std::vector<Pair> pairs = choose_pairs(pair_count(), nouns_, adjectives_, words_, random);
  return static_cast<size_t>(std::ranges::count_if(pairs, &Pair::is_unlike)) * 2 >= pair_count();
}

// Takes the layout apart, two free tiles at a time. If the last tiles lie on each other, it starts again.
std::vector<size_t> Dealer::order_of_removal(Random& random) const {
  std::vector<size_t> order;
  for (Remaining remaining = layout_.all(); remaining.any();) {
    std::vector<size_t> free = layout_.free_tiles(remaining);
    if (free.size() < 2) {
      order.clear();
      remaining = layout_.all();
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
  std::vector<Pair> pairs = choose_pairs(pair_count(), nouns_, adjectives_, words_, random);
  pairs.emplace_back();  // PRAEMIUM
  tiles::shuffle(pairs, random);

  std::vector<Placed> placed;
  for (const Position& position : layout_.positions()) placed.push_back({position});
  const std::vector<size_t> order = order_of_removal(random);
  for (size_t step = 0; step < pairs.size(); ++step) {
    const auto& [noun, adjective] = pairs[step];
    if (!noun) continue;
    Placed& first = placed[order[2 * step]];
    Placed& second = placed[order[2 * step + 1]];
    first = {first.position, Kind::noun, noun->text};
    second = {second.position, Kind::adjective, adjective->text};
  }
  return placed;
}

}  // namespace ludus::games::dracones
