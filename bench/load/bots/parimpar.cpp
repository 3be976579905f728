#include "bench/load/bots/tile_bot.hpp"

namespace ludus::load {
namespace {

struct Card {
  int64_t id = 0;
  std::string colour;
  std::vector<latin::Slot> readings;
};

template <class Whole, class Property>
bool fits(Property Whole::* property, const Whole& one, const Whole& two, const Whole& three) {
  const bool first_two_alike = one.*property == two.*property;
  return first_two_alike == (one.*property == three.*property) && first_two_alike == (two.*property == three.*property);
}

bool is_group(const Card& first, const Card& second, const Card& third) {
  using latin::Slot;
  if (!fits(&Card::colour, first, second, third)) return false;
  for (const Slot& one : first.readings) {
    for (const Slot& two : second.readings) {
      for (const Slot& three : third.readings) {
        const auto all_fit = [&](auto... properties) { return (fits(properties, one, two, three) && ...); };
        if (all_fit(&Slot::person, &Slot::number, &Slot::mood, &Slot::tense, &Slot::voice)) return true;
      }
    }
  }
  return false;
}

Json group_of(const Card& first, const Card& second, const Card& third) {
  return {{"type", "group"}, {"tiles", {first.id, second.id, third.id}}};
}

// Takes the first group in sight, and claims when there is none.
class ParimparBot : public TileBot {
 public:
  Json choose(const Json& view, Random& random) const override {
    std::vector<Card> cards;
    for (const Json& tile : view.at("state").at("tiles")) {
      cards.push_back({tile.at("id"), tile.at("colour"), readings_of(tile, latin::Part::verb)});
    }
    if (one_in(moves_to_a_slip, random)) return {{"type", "hint"}, {"tile", any_of(cards, random).id}};
    if (one_in(moves_to_a_slip, random)) return group_of(cards.at(0), cards.at(1), cards.at(2));

    for (auto first = cards.begin(); first != cards.end(); ++first) {
      for (auto second = first + 1; second != cards.end(); ++second) {
        for (auto third = second + 1; third != cards.end(); ++third) {
          if (is_group(*first, *second, *third)) return group_of(*first, *second, *third);
        }
      }
    }
    return {{"type", "no_more"}, {"version", view.at("state").at("version")}};
  }
};

}  // namespace

std::unique_ptr<Bot> parimpar_bot() { return std::make_unique<ParimparBot>(); }

}  // namespace ludus::load
