#pragma once

#include "server/school/cards/cards.hpp"
#include "server/school/lessons/knocks.hpp"
#include "server/school/lessons/usher.hpp"

namespace ludus::school {

inline constexpr size_t max_sign_ins_of_a_card = 10;
inline constexpr std::chrono::minutes time_until_a_visit_ends{15};
inline constexpr std::chrono::days time_until_an_own_device_is_forgotten{400};

// Signs players in with pupils' cards, and out again. Whoever is signed out leaves that pupil's seats too.
class SignIns {
 public:
  SignIns(Lessons& lessons, Classes& classes, Cards& cards, Knocks& knocks, const Usher& usher)
      : lessons_(lessons), classes_(classes), cards_(cards), knocks_(knocks), usher_(usher) {}

  // Players ask these. The first throws a Refusal.
  void enter(const rooms::PlayerPtr& player, const CardPtr& card, bool is_own);
  void leave(const rooms::PlayerPtr& player);

  // Teachers ask these. The first gives each pupil a new card in place of any other, returns the codes, and throws a
  // Refusal. The last leaves the cards as they are.
  std::vector<std::string> issue_cards(const std::string& class_id, const std::vector<std::string>& pupils);
  void withdraw_card(const std::string& pupil);
  void end_all_of(const std::string& class_id);

  // The first pupil is about to be merged into the second, who takes over their card if they have none.
  void merge_cards(const std::string& pupil, const std::string& into);

  // Each of the players is signed in, and is told the message.
  void sign_out(const std::set<std::string>& players, const char* message);

  // The player is about to be connected.
  void welcome(const rooms::Player& player);
  void tick();

 private:
  void end_sign_in(const std::string& player);
  void unseat(const rooms::Player& player, const Card& card, games::Outcome outcome) const;
  void note_present(const rooms::Player& player);

  Lessons& lessons_;
  Classes& classes_;
  Cards& cards_;
  Knocks& knocks_;
  const Usher& usher_;
  WallTime last_checked_{};
};

}  // namespace ludus::school
