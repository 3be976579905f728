#include "server/games/tiles/dracones/pairs.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <numeric>
#include <set>
#include <unordered_map>

#include "common/latin/spelling.hpp"
#include "common/random/draw.hpp"

namespace ludus::games::dracones {
namespace {

constexpr int usual_family = 4;
constexpr int any_family = 64;
constexpr std::array<double, modifier_names.size()> shares_of_modifiers{3, 3, 1, 2, 1, 1};

// What is asked of the pairs in one round of choosing.
struct Demand {
  size_t until = 0;  // pairs in all
  bool unlike = false;
  size_t most_uses = 1;               // of a spelling
  std::optional<int> largest_family;  // nothing if the pairs need not keep to families
  std::optional<size_t> topic;        // that the noun or the adjective must be of
};

using Slots = uint64_t;  // a bit for each slot

Slots slots_of_text(const std::string& text, latin::Part part, const tiles::Words& words) {
  Slots slots = 0;
  for (const latin::Reading& reading : words.readings_of(text, part)) {
    if (reading.slot.grammatical_case != latin::Case::locative) slots |= Slots{1} << place_of(reading.slot);
  }
  return slots;
}

// Forms that share an ending in their lexicon nearly always fail alike, so after two of them the rest are not looked
// up. That is too rough for the few forms of a focus, and for one that is all stem, as rēx is.
class FailedEndings {
 public:
  bool has(const Spelling& spelling) const {
    const auto found = failures_.find(spelling.ending.data());
    return !spelling.topic && found != failures_.end() && found->second >= 2;
  }

  void add(const Spelling& spelling) {
    if (!spelling.topic && !spelling.ending.empty()) ++failures_[spelling.ending.data()];
  }

 private:
  std::unordered_map<const char*, int> failures_;
};

class PairChooser {
 public:
  PairChooser(const Stock& stock, Random& random) : words_(stock.words()), random_(Random::seeded(random.next())) {
    nouns_.reserve(stock.nouns().size());
    for (const Spelling& noun : stock.nouns()) nouns_.push_back({&noun});
    for (const Spelling& modifier : stock.modifiers()) {
      adjectives_.at(modifier.slot).at(static_cast<size_t>(modifier.kind)).push_back({&modifier});
    }
    for (const auto* spellings : {&stock.nouns(), &stock.modifiers()}) {
      for (const Spelling& spelling : *spellings) {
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
    std::set<std::tuple<Slots, size_t, std::string_view, bool>> failed;
    FailedEndings failed_endings;
    draw_if(nouns_, random_, [&](Candidate& noun) {
      if (pairs_.size() >= demand.until) return true;
      if (failed_endings.has(*noun.spelling) || !is_unspent(noun, demand)) return false;
      const std::tuple kind(slots_of(noun, latin::Part::noun), size_t{noun.spelling->slot},
                            std::string_view(shown(noun).rhyme), is_on_topic(noun, demand));
      if (!failed.contains(kind) && add_with(noun, demand)) return false;
      failed.insert(kind);
      failed_endings.add(*noun.spelling);
      return false;
    });
  }

 private:
  using PairSet = uint64_t;  // a bit for each pair

  struct Shown {
    std::string text;
    std::string rhyme;
    Slots slots = 0;  // of all its readings, once they have been looked up
  };

  struct Candidate {
    const Spelling* spelling;
    Shown* shown = nullptr;  // once it has been drawn
  };

  Shown& shown(Candidate& candidate) {
    if (!candidate.shown) {
      const std::string text = candidate.spelling->text();
      candidate.shown = &shown_.emplace_back(Shown{words_.shown(text), latin::rhyme_of(text)});
    }
    return *candidate.shown;
  }

  Slots slots_of(Candidate& candidate, latin::Part part) {
    Shown& its = shown(candidate);
    if (its.slots != 0) return its.slots;
    Slots& known = (part == latin::Part::noun ? slots_of_nouns_ : slots_of_adjectives_)[its.text];
    if (known == 0) known = slots_of_text(its.text, part, words_);
    return its.slots = known;
  }

  static PairSet matching(Slots slots, const std::vector<Slots>& others) {
    PairSet set = 0;
    for (size_t pair = 0; pair < others.size(); ++pair) set |= PairSet{(slots & others[pair]) != 0} << pair;
    return set;
  }

  static bool is_on_topic(const Candidate& candidate, const Demand& demand) {
    return !demand.topic || candidate.spelling->topic == demand.topic;
  }

  bool is_unspent(Candidate& candidate, const Demand& demand) {
    return uses_.count(shown(candidate).text) < demand.most_uses;
  }

  // The kind that is furthest behind its share comes first.
  std::array<size_t, modifier_names.size()> kinds_in_turn() const {
    std::array<size_t, modifier_names.size()> kinds{};
    std::iota(kinds.begin(), kinds.end(), 0);
    std::ranges::sort(kinds, {}, [this](size_t kind) {
      return std::pair((pairs_of_kind_.at(kind) + 0.5) / shares_of_modifiers.at(kind), kind);
    });
    return kinds;
  }

  const Candidate* partner_for(const Candidate& noun, PairSet family, const Demand& demand) {
    FailedEndings failed_endings;
    const auto fits = [&](Candidate& adjective) {
      if (!is_on_topic(noun, demand) && !is_on_topic(adjective, demand)) return false;
      if (failed_endings.has(*adjective.spelling)) return false;
      const bool rhymes = demand.unlike && shown(adjective).rhyme == noun.shown->rhyme;
      if (!rhymes) {
        const Slots slots = slots_of(adjective, latin::Part::adjective);
        if (!demand.largest_family || matching(slots, noun_slots_) == family) return is_unspent(adjective, demand);
      }
      failed_endings.add(*adjective.spelling);
      return false;
    };
    for (const size_t kind : kinds_in_turn()) {
      if (const Candidate* found = draw_if(adjectives_.at(noun.spelling->slot).at(kind), random_, fits)) return found;
    }
    return nullptr;
  }

  // The noun has been looked up.
  bool add_with(const Candidate& noun, const Demand& demand) {
    const PairSet family = matching(noun.shown->slots, adjective_slots_);
    const bool is_family = family == 0 || family == families_[static_cast<size_t>(std::countr_zero(family))];
    if (demand.largest_family && (!is_family || std::popcount(family) >= *demand.largest_family)) return false;
    const Candidate* adjective = partner_for(noun, family, demand);
    if (!adjective) return false;

    const PairSet grown = family | PairSet{1} << pairs_.size();
    families_.push_back(family);
    std::ranges::replace(families_, family, grown);
    pairs_.push_back({noun.shown->text, adjective->shown->text, noun.shown->rhyme != adjective->shown->rhyme});
    noun_slots_.push_back(noun.shown->slots);
    adjective_slots_.push_back(adjective->shown->slots);
    uses_.insert({noun.shown->text, adjective->shown->text});
    ++pairs_of_kind_.at(static_cast<size_t>(adjective->spelling->kind));
    return true;
  }

  const tiles::Words& words_;
  Random random_;  // for thousands of draws, for which the system's source is too slow
  std::vector<Candidate> nouns_;
  std::array<std::array<std::vector<Candidate>, modifier_names.size()>, slot_count> adjectives_;
  std::deque<Shown> shown_;
  std::unordered_map<std::string_view, Slots> slots_of_nouns_;  // most texts are those of several candidates
  std::unordered_map<std::string_view, Slots> slots_of_adjectives_;
  std::array<int, modifier_names.size()> pairs_of_kind_{};
  std::multiset<std::string_view> uses_;
  std::set<size_t> topics_;  // of the focus, as far as the words have them

  // By pair.
  std::vector<Pair> pairs_;
  std::vector<Slots> noun_slots_;
  std::vector<Slots> adjective_slots_;
  std::vector<PairSet> families_;
};

}  // namespace

std::vector<Pair> choose_pairs(size_t count, const Stock& stock, Random& random) {
  PairChooser chooser(stock, random);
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

bool has_a_wrong_pair(const Stock& stock) {
  const auto slots_of = [&stock](const Spelling& spelling, latin::Part part) {
    return slots_of_text(stock.words().shown(spelling.text()), part, stock.words());
  };
  std::set<Slots> tried;
  return std::ranges::any_of(stock.nouns(), [&](const Spelling& noun) {
    const Slots slots = slots_of(noun, latin::Part::noun);
    return tried.insert(slots).second && std::ranges::any_of(stock.modifiers(), [&](const Spelling& modifier) {
             return (slots >> modifier.slot & 1) == 0 && (slots & slots_of(modifier, latin::Part::adjective)) == 0;
           });
  });
}

}  // namespace ludus::games::dracones
