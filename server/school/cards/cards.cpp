#include "server/school/cards/cards.hpp"

#include "server/school/cards/card_code.hpp"
#include "server/store/erased_ids.hpp"

namespace ludus::school {
namespace {

// An index follows the card's own write, and is undone with it.
void write_nothing(store::Database& /*database*/) {}

}  // namespace

Cards::Cards(store::Store& store) : store_(store), by_pupil_(store), pupil_by_hash_(store), pupil_by_player_(store) {
  for (const Card& card : store::load_cards(store.database())) {
    by_pupil_.load(card.pupil, card);
    pupil_by_hash_.load(card.code_hash, card.pupil);
    for (const store::SignInRow& sign_in : card.sign_ins) pupil_by_player_.load(sign_in.player, card.pupil);
  }
}

CardPtr Cards::found_in(const Index& index, std::string_view key) const {
  const auto pupil = index.find(key);
  return pupil ? of_pupil(*pupil) : nullptr;
}

CardPtr Cards::with_code(std::string_view code) const { return found_in(pupil_by_hash_, hash_of_card_code(code)); }

void Cards::drop_from_indexes(const std::string& pupil) {
  const CardPtr card = of_pupil(pupil);
  if (!card) return;
  pupil_by_hash_.erase(card->code_hash, write_nothing);
  for (const store::SignInRow& sign_in : card->sign_ins) pupil_by_player_.erase(sign_in.player, write_nothing);
}

void Cards::save(const Card& card) {
  drop_from_indexes(card.pupil);
  pupil_by_hash_.put(card.code_hash, card.pupil, write_nothing);
  for (const store::SignInRow& sign_in : card.sign_ins) pupil_by_player_.put(sign_in.player, card.pupil, write_nothing);
  by_pupil_.put(card.pupil, card, [card](store::Database& db) { store::save_card(db, card); });
}

void Cards::erase(const std::string& pupil) {
  drop_from_indexes(pupil);
  by_pupil_.erase(pupil, [pupil](store::Database& db) { store::delete_card(db, pupil); });
}

void Cards::revoke(const std::string& pupil) {
  const CardPtr card = of_pupil(pupil);
  if (!card) return;
  store::ErasedIds revoked;
  revoked.add(store::ErasedIds::cards, card->code_hash);
  store_.erase([revoked](store::Database& db) { revoked.add_to(db); });
  erase(pupil);
}

}  // namespace ludus::school
