#pragma once

#include <variant>

#include "server/school/lessons/lessons.hpp"

namespace ludus::school {

inline constexpr int64_t most_idle_seats_for_new_names = 16;

// Finds each pupil of a lesson a seat, and keeps the lesson's rooms in line with the lesson and its class.
class Usher {
 public:
  Usher(Lessons& lessons, const Teachers& teachers, Classes& classes)
      : lessons_(lessons), teachers_(teachers), classes_(classes) {}

  // Nobody is in it yet. Table 0 is the hall.
  rooms::Seating seating_for(const Lesson& lesson, int64_t table) const;
  void open_table(const Lesson& lesson, int64_t table, std::vector<rooms::Occupant> seats, games::Event deal) const;

  // The pupil is in none of the lesson's rooms. If no table has a seat for them, they wait in the hall.
  void seat(const Lesson& lesson, rooms::Occupant occupant, bool is_readmitted) const;
  void seat_one_who_waits(const Lesson& lesson) const;

  // The rooms follow the pause, all names, the teams, each pupil's pace, and whose seat counts.
  void refresh(const Lesson& lesson) const;
  void class_changed(const std::string& class_id) const;

 private:
  struct LateDeal {
    rooms::Room* table;  // null for a new one
    games::Deal deal;
  };
  using Offer = std::variant<LessonSeat, LateDeal>;  // the pupil's old seat, or a new one

  std::optional<Offer> find_seat(const Lesson& lesson, const rooms::Occupant& occupant, bool is_readmitted) const;
  std::optional<LateDeal> deal_to_latecomer(const Lesson& lesson, const std::string& pupil) const;
  void take_seat(const Lesson& lesson, rooms::Occupant occupant, const Offer& offer) const;
  void seat_latecomer(const Lesson& lesson, rooms::Occupant occupant, const LateDeal& late) const;

  Lessons& lessons_;
  const Teachers& teachers_;
  Classes& classes_;
};

}  // namespace ludus::school
