#include "common/names/handed_out.hpp"

#include <fmt/format.h>

#include <array>
#include <numeric>
#include <stdexcept>

namespace ludus {
namespace {

// No word is about looks, size, skin colour, wits or speed, and no animal is also an insult.
constexpr auto friendly_adjectives = std::to_array<std::string_view>(
    {"Amber",    "Arctic",  "Azure",  "Bold",   "Brave",   "Calm",   "Cosmic", "Crimson", "Daring", "Emerald",
     "Fearless", "Gallant", "Golden", "Honest", "Indigo",  "Jade",   "Kind",   "Loyal",   "Lucky",  "Lunar",
     "Mighty",   "Noble",   "Polar",  "Royal",  "Scarlet", "Silver", "Solar",  "Stellar", "Valiant"});
constexpr auto friendly_animals = std::to_array<std::string_view>(
    {"Badger", "Condor",  "Dolphin", "Eagle",   "Falcon",  "Finch", "Gazelle", "Gecko",  "Griffin", "Hawk",   "Heron",
     "Ibex",   "Jaguar",  "Kestrel", "Koala",   "Leopard", "Lion",  "Lynx",    "Merlin", "Ocelot",  "Osprey", "Otter",
     "Owl",    "Pegasus", "Penguin", "Phoenix", "Raven",   "Robin", "Tiger",   "Wolf",   "Wren"});
constexpr size_t friendly_names = friendly_adjectives.size() * friendly_animals.size();
constexpr size_t highest_name_number = 50;

// With lists whose lengths share no factor, counting runs through every pair, and neighbours share neither word.
static_assert(std::gcd(friendly_adjectives.size(), friendly_animals.size()) == 1);

}  // namespace

std::string hand_out_name(Random& random, const std::function<bool(const std::string&)>& is_taken) {
  const size_t first = random.below(friendly_names);
  for (size_t number = 1; number <= highest_name_number; ++number) {
    for (size_t pair = first; pair < first + friendly_names; ++pair) {
      std::string name = fmt::format("{} {}", friendly_adjectives.at(pair % friendly_adjectives.size()),
                                     friendly_animals.at(pair % friendly_animals.size()));
      if (number > 1) name += fmt::format(" {}", number);
      if (!is_taken(name)) return name;
    }
  }
  throw std::length_error("Every name that could be handed out is taken.");
}

}  // namespace ludus
