#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/random/random.hpp"
#include "protocol/json.hpp"

namespace ludus::load {

// Plays one game from a player's view alone, and so serves any number of players.
//
// A tally is what a player's own actions have added up to in one game. Every accepted action changes it. It can be
// kept from the replies and read from a view, and the two must agree.
class Bot {
 public:
  virtual ~Bot() = default;

  // Whether the viewer, who is still playing, can act now.
  virtual bool has_turn(const Json& /*view*/) const { return true; }
  virtual Json choose(const Json& view, Random& random) const = 0;

  // What the viewer does while it is another's turn.
  virtual Json choose_out_of_turn(const Json& /*view*/, Random& /*random*/) const { return nullptr; }

  virtual Json empty_tally() const = 0;
  virtual void add_to_tally(Json& tally, const Json& action, const Json& reply) const = 0;
  virtual void note_time(Json& /*tally*/, const Json& /*view*/) const {}
  virtual Json tally_in(const Json& view) const = 0;
};

std::unique_ptr<Bot> target_word_bot(const std::vector<std::string>& targets);
std::unique_ptr<Bot> bog_bot(const std::vector<std::string>& dictionary, size_t mean_words);  // until it is done
std::unique_ptr<Bot> dracones_bot();
std::unique_ptr<Bot> parimpar_bot();
std::unique_ptr<Bot> verba_bot();

inline const Json& own_standing(const Json& view) {
  return view.at("state").at("players").at(view.at("you").get<size_t>());
}

inline bool one_in(size_t times, Random& random) { return random.below(times) == 0; }

template <class Items>
const auto& any_of(const Items& items, Random& random) {
  return items[random.below(items.size())];
}

}  // namespace ludus::load
