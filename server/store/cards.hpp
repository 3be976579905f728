#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

struct SignInRow {
  std::string player;
  bool is_own = false;  // the device is the pupil's own
  WallTime seen{};
};

struct CardRow {
  std::string pupil;
  std::string class_id;
  std::string code_hash;
  WallTime issued{};
  std::optional<WallTime> used;
  std::vector<SignInRow> sign_ins;

  const SignInRow* find_sign_in(std::string_view player) const;
};

std::vector<CardRow> load_cards(Database& database);
void save_card(Database& database, const CardRow& card);  // with its sign-ins
void delete_card(Database& database, const std::string& pupil);

}  // namespace ludus::store
