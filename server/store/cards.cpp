#include "server/store/cards.hpp"

#include <algorithm>

namespace ludus::store {

const SignInRow* CardRow::find_sign_in(std::string_view player) const {
  const auto found = std::ranges::find(sign_ins, player, &SignInRow::player);
  return found == sign_ins.end() ? nullptr : &*found;
}

std::vector<CardRow> load_cards(Database& database) {
  std::vector<CardRow> cards;
  Rows rows = database.query("SELECT pupil, class, code_hash, issued_at, used_at FROM cards JOIN pupils ON id = pupil");
  while (rows.next()) {
    CardRow card{rows.text(0), rows.text(1), rows.text(2), rows.time(3),
                 rows.is_null(4) ? std::nullopt : std::optional(rows.time(4))};
    Rows sign_in = database.query("SELECT player, own, seen_at FROM sign_ins WHERE pupil = ?", card.pupil);
    while (sign_in.next()) card.sign_ins.push_back({sign_in.text(0), sign_in.flag(1), sign_in.time(2)});
    cards.push_back(std::move(card));
  }
  return cards;
}

void save_card(Database& database, const CardRow& card) {
  delete_card(database, card.pupil);
  database.run("INSERT INTO cards (pupil, code_hash, issued_at, used_at) VALUES (?, ?, ?, ?)", card.pupil,
               card.code_hash, card.issued, card.used);
  for (const SignInRow& sign_in : card.sign_ins) {
    database.run("REPLACE INTO sign_ins (player, pupil, own, seen_at) VALUES (?, ?, ?, ?)", sign_in.player, card.pupil,
                 int64_t{sign_in.is_own}, sign_in.seen);
  }
}

void delete_card(Database& database, const std::string& pupil) {
  database.run("DELETE FROM sign_ins WHERE pupil = ?", pupil);
  database.run("DELETE FROM cards WHERE pupil = ?", pupil);
}

}  // namespace ludus::store
