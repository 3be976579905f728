#pragma once

#include "server/school/cards/cards.hpp"
#include "server/school/homework/homework.hpp"
#include "server/school/homework/own_deal.hpp"
#include "server/school/people/teachers.hpp"

namespace ludus::school {

// Gives the card that the player is signed in with, or throws a Refusal.
CardPtr require_card(const Cards& cards, const rooms::Player& player);

// Seats a pupil at a game of homework or practice: the one that is running, or else a new one.
class HomeworkStarts {
 public:
  HomeworkStarts(Homework& homework, const Teachers& teachers, const Classes& classes, const Cards& cards)
      : homework_(homework), teachers_(teachers), classes_(classes), cards_(cards) {}

  // With no assignment, it is practice. Throws a Refusal.
  SlowRequest start(rooms::PlayerPtr player, std::optional<int64_t> assignment) const;

 private:
  void take_up(HomeworkDirector& game, const rooms::PlayerPtr& player, const Card& card) const;
  void begin(PreparedHomework prepared, const rooms::PlayerPtr& player, const Card& card) const;

  Homework& homework_;
  const Teachers& teachers_;
  const Classes& classes_;
  const Cards& cards_;
};

}  // namespace ludus::school
