#pragma once

#include "server/store/cards.hpp"
#include "server/store/stored.hpp"

namespace ludus::school {

using Card = store::CardRow;
using CardPtr = std::shared_ptr<const Card>;

// All pupils' cards, and who is signed in with them. A change here reaches no room: SignIns does that.
class Cards {
 public:
  explicit Cards(store::Store& store);

  const auto& all() const { return by_pupil_.all(); }

  // These give null if there is none.
  CardPtr of_pupil(std::string_view pupil) const { return by_pupil_.find(pupil); }
  CardPtr of_player(std::string_view player) const { return found_in(pupil_by_player_, player); }
  CardPtr with_code(std::string_view code) const;

  // It takes the place of the pupil's card. None of its players may be signed in with another.
  void save(const Card& card);
  void erase(const std::string& pupil);

  // Erases the pupil's card, if they have one, so that no restore brings it back.
  void revoke(const std::string& pupil);

 private:
  using Index = store::Registry<std::string>;

  CardPtr found_in(const Index& index, std::string_view key) const;
  void drop_from_indexes(const std::string& pupil);

  store::Store& store_;
  store::Registry<Card> by_pupil_;
  Index pupil_by_hash_;
  Index pupil_by_player_;
};

}  // namespace ludus::school
