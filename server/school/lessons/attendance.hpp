#pragma once

#include "server/school/lessons/knocks.hpp"
#include "server/school/lessons/usher.hpp"

namespace ludus::school {

// The teacher may have said who somebody is, or their card may.
enum class Vouched { no, yes, by_card };

// Keeps the list of those who have joined a lesson in step with its class.
class Attendance {
 public:
  Attendance(Lessons& lessons, Classes& classes, Knocks& knocks, const Usher& usher)
      : lessons_(lessons), classes_(classes), knocks_(knocks), usher_(usher) {}

  // The player has been let in. With no id, they are a new pupil. Throws a Refusal if the lesson is full.
  void enter(const Lesson& before, const rooms::PlayerPtr& player, std::string pupil_id, Vouched vouched) const;

  // The pupil is about to be erased.
  void strike_off(const std::string& class_id, const std::string& pupil) const;

  // Throws a Refusal unless they are two pupils of the class, and the first has not joined its open lesson.
  void require_mergeable(const std::string& class_id, const std::string& pupil, const std::string& into) const;

 private:
  LessonSeat seat_to_yield(const Lesson& lesson, bool is_for_stranger) const;
  void forget_passers_by(Lesson& lesson, const std::string& newcomer) const;

  Lessons& lessons_;
  Classes& classes_;
  Knocks& knocks_;
  const Usher& usher_;
};

}  // namespace ludus::school
