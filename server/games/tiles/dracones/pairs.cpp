#include "server/games/tiles/dracones/pairs.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "server/games/tiles/draw.hpp"

namespace ludus::games::dracones {
namespace {

constexpr int usual_family = 4;
constexpr int any_family = 64;

// What is asked of the pairs in one round of choosing.
struct Demand {
  size_t until = 0;  // pairs in all
  bool unlike = false;
  size_t most_uses = 1;               // of a spelling
  std::optional<int> largest_family;  // nothing if the pairs need not keep to families
  std::optional<size_t> topic;        // that the noun or the adjective must be of
};

class PairChooser {
 public:
  PairChooser(std::span<const Spelling> nouns, std::span<const Spelling> adjectives, const tiles::Words& words,
              Random& random)
      : words_(words), random_(Random::seeded(random.next())) {
    nouns_.reserve(nouns.size());
    for (const Spelling& noun : nouns) nouns_.push_back({&noun});
    for (const Spelling& adjective : adjectives) adjectives_.at(place_of(adjective.slot)).push_back({&adjective});
    for (const auto& spellings : {nouns, adjectives}) {
      for (const Spelling& spelling : spellings) {
        if (spelling.topic) topics_.insert(*spelling.topic);
      }
    }
  }

  const std::vector<Pair>& pairs() const { return pairs_; }
  bool has_focus() const { return !topics_.empty(); }

  // The topics take turns, or those with the most words would crowd out the rest.
  void add_in_focus(const Demand& demand) {
    std::vector<size_t> topics(topics_.begin(), topics_.end());
    while (!topics.empty() && pairs_.size() < demand.until) {
      Demand one = demand;
      one.until = pairs_.size() + 1;
      one.topic = topics.front();
      topics.erase(topics.begin());
      add(one);
      if (pairs_.size() == one.until) topics.push_back(*one.topic);
    }
  }

  void add(const Demand& demand) {
    // Nouns with the same readings and rhyme fail alike, and most nouns have many such twins.
    std::set<std::tuple<Slots, latin::Slot, std::string_view, bool>> failed;
    tiles::draw_if(nouns_, random_, [&](Candidate& noun) {
      if (pairs_.size() >= demand.until) return true;
      const std::tuple kind(slots_of(noun, latin::Part::noun), noun.spelling->slot,
                            std::string_view(noun.spelling->rhyme), is_on_topic(noun, demand));
      if (!failed.contains(kind) && is_unspent(noun, demand) && !add_with(noun, demand)) failed.insert(kind);
      return false;
    });
  }

 private:
  using Slots = uint64_t;    // a bit for each slot
  using PairSet = uint64_t;  // a bit for each pair

  struct Candidate {
    const Spelling* spelling;
    Slots slots = 0;  // of all its readings, once they have been looked up
  };

  Slots slots_of(Candidate& candidate, latin::Part part) const {
    if (candidate.slots != 0) return candidate.slots;
    for (const latin::Reading& reading : words_.readings_of(candidate.spelling->text, part)) {
      candidate.slots |= Slots{1} << place_of(reading.slot);
    }
    return candidate.slots;
  }

  static PairSet matching(Slots slots, const std::vector<Slots>& others) {
    PairSet set = 0;
    for (size_t pair = 0; pair < others.size(); ++pair) set |= PairSet{(slots & others[pair]) != 0} << pair;
    return set;
  }

  static bool is_on_topic(const Candidate& candidate, const Demand& demand) {
    return !demand.topic || candidate.spelling->topic == demand.topic;
  }

  bool is_unspent(const Candidate& candidate, const Demand& demand) const {
    return uses_.count(candidate.spelling->text) < demand.most_uses;
  }

  bool add_with(const Candidate& noun, const Demand& demand) {
    const PairSet family = matching(noun.slots, adjective_slots_);
    const bool is_family = family == 0 || family == families_[static_cast<size_t>(std::countr_zero(family))];
    if (demand.largest_family && (!is_family || std::popcount(family) >= *demand.largest_family)) return false;

    const auto fits = [&](Candidate& adjective) {
      if (!is_on_topic(noun, demand) && !is_on_topic(adjective, demand)) return false;
      if (demand.unlike && adjective.spelling->rhyme == noun.spelling->rhyme) return false;
      const Slots slots = slots_of(adjective, latin::Part::adjective);
      return (!demand.largest_family || matching(slots, noun_slots_) == family) && is_unspent(adjective, demand);
    };
    const Candidate* adjective = tiles::draw_if(adjectives_.at(place_of(noun.spelling->slot)), random_, fits);
    if (!adjective) return false;

    const PairSet grown = family | PairSet{1} << pairs_.size();
    families_.push_back(family);
    std::ranges::replace(families_, family, grown);
    pairs_.push_back({noun.spelling, adjective->spelling});
    noun_slots_.push_back(noun.slots);
    adjective_slots_.push_back(adjective->slots);
    uses_.insert({noun.spelling->text, adjective->spelling->text});
    return true;
  }

  const tiles::Words& words_;
  Random random_;  // for thousands of draws, for which the system's source is too slow
  std::vector<Candidate> nouns_;
  std::array<std::vector<Candidate>, slot_count> adjectives_;
  std::multiset<std::string_view> uses_;
  std::set<size_t> topics_;  // of the focus, as far as the words have them

  // By pair.
  std::vector<Pair> pairs_;
  std::vector<Slots> noun_slots_;
  std::vector<Slots> adjective_slots_;
  std::vector<PairSet> families_;
};

}  // namespace

std::vector<Pair> choose_pairs(size_t count, std::span<const Spelling> nouns, std::span<const Spelling> adjectives,
                               const tiles::Words& words, Random& random) {
  PairChooser chooser(nouns, adjectives, words, random);
  const size_t half = (count + 1) / 2;
  size_t lacking_in_focus = 0;
  if (chooser.has_focus()) {
    for (const int family : {usual_family, any_family}) chooser.add_in_focus({half, true, 1, family});
    lacking_in_focus = half - chooser.pairs().size();
  }
  // Each round asks less than the one before. The built-in words seldom need more than the first of each kind.
  const size_t most_unlike = std::clamp(count - lacking_in_focus, half, (count * 2 + 2) / 3);
  for (const Demand& demand : {Demand{most_unlike, true, 1, usual_family}, Demand{half, true, 1, any_family},
                               Demand{half, true, 2, any_family}, Demand{half, true, 2, std::nullopt}}) {
    chooser.add(demand);
  }
  // Some topics have few pairs that do not rhyme.
  const size_t with_rhymes = std::min(chooser.pairs().size() + lacking_in_focus, count);
  for (const int family : {usual_family, any_family}) chooser.add_in_focus({with_rhymes, false, 1, family});
  for (const Demand& demand : {Demand{count, false, 1, usual_family}, Demand{count, false, 1, any_family},
                               Demand{count, false, 2, any_family}}) {
    chooser.add(demand);
  }
  for (size_t uses = 1; chooser.pairs().size() < count; ++uses) chooser.add({.until = count, .most_uses = uses});
  return chooser.pairs();
}

}  // namespace ludus::games::dracones
