#include "server/games/tiles/parimpar/group.hpp"

namespace ludus::games::parimpar {
namespace {

using latin::Slot;

template <class Value>
bool is_alike_or_different(Value one, Value two, Value three) {
  return one == two ? two == three : one != three && two != three;
}

// An infinitive has no person, which is not a fourth one.
template <class Value>
bool is_alike_or_different(std::optional<Value> one, std::optional<Value> two, std::optional<Value> three) {
  return one && two && three ? is_alike_or_different(*one, *two, *three) : !one && !two && !three;
}

// In the order of `Property`, after the colour.
std::array<bool, 5> grammar_holds(const Slot& one, const Slot& two, const Slot& three) {
  return {is_alike_or_different(one.person, two.person, three.person),
          is_alike_or_different(one.number, two.number, three.number),
          is_alike_or_different(one.mood, two.mood, three.mood),
          is_alike_or_different(one.tense, two.tense, three.tense),
          is_alike_or_different(one.voice, two.voice, three.voice)};
}

bool colours_hold(const std::array<Card, group_size>& cards) {
  return is_alike_or_different(cards[0].colour, cards[1].colour, cards[2].colour);
}

// Stops at the first choice for which the visitor gives true.
template <class Visitor>
bool any_choice(const std::array<Card, group_size>& cards, Visitor visit) {
  for (const Slot& one : cards[0].readings) {
    for (const Slot& two : cards[1].readings) {
      for (const Slot& three : cards[2].readings) {
        if (visit(one, two, three)) return true;
      }
    }
  }
  return false;
}

}  // namespace

bool is_group(const std::array<Card, group_size>& cards) {
  return colours_hold(cards) && any_choice(cards, [](const Slot& one, const Slot& two, const Slot& three) {
           const auto [person, number, mood, tense, voice] = grammar_holds(one, two, three);
           return person && number && mood && tense && voice;
         });
}

Choice best_choice(const std::array<Card, group_size>& cards) {
  std::optional<Choice> best;
  any_choice(cards, [&](const Slot& one, const Slot& two, const Slot& three) {
    Choice choice{.readings = {one, two, three}};
    if (!colours_hold(cards)) choice.fails.push_back(Property::colour);
    int property = 1;
    for (const bool holds : grammar_holds(one, two, three)) {
      if (!holds) choice.fails.push_back(static_cast<Property>(property));
      ++property;
    }
    const bool pays_most = choice.fails.empty() && choice.has_different_tenses();
    if (!best || pays_most || choice.fails.size() < best->fails.size()) best = std::move(choice);
    return pays_most;
  });
  return best.value();
}

}  // namespace ludus::games::parimpar
