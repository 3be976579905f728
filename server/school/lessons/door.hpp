#pragma once

#include "server/school/cards/cards.hpp"
#include "server/school/lessons/attendance.hpp"

namespace ludus::school {

inline constexpr std::chrono::minutes time_to_move{5};

// Decides who gets into a lesson by themselves, and who waits for the teacher. Its requests throw a Refusal.
class Door {
 public:
  Door(Lessons& lessons, const Classes& classes, const Cards& cards, Knocks& knocks, const Usher& usher,
       const Attendance& attendance)
      : lessons_(lessons), classes_(classes), cards_(cards), knocks_(knocks), usher_(usher), attendance_(attendance) {}

  void join(const Lesson& lesson, const rooms::PlayerPtr& player, bool watch) const;

  // The teacher asks these.
  void admit(const Lesson& lesson, int64_t knock, std::optional<std::string_view> as_pupil) const;
  void dismiss(const Lesson& lesson, int64_t knock) const;
  void remove(const Lesson& lesson, const std::string& pupil) const;
  void readmit(const Lesson& lesson, const std::string& pupil) const;
  void allow_move(const Lesson& lesson, const std::string& pupil) const;

  bool is_movable(const Lesson& lesson, const std::string& pupil) const;
  bool needs_answer(const Lesson& lesson, const Knock& knock) const;
  void try_knocks_again(const Lesson& lesson, const Knocks::Filter& is_meant) const;

 private:
  const Pupil* card_holder(const SchoolClass& school_class, const rooms::Player& player) const;
  bool is_name_held(const Lesson& lesson, const std::string& pupil) const;
  [[noreturn]] void turn_away(const Lesson& lesson, const Knock& knock, const char* sentence) const;

  Lessons& lessons_;
  const Classes& classes_;
  const Cards& cards_;
  Knocks& knocks_;
  const Usher& usher_;
  const Attendance& attendance_;
};

}  // namespace ludus::school
