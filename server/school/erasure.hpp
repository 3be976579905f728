#pragma once

#include "server/school/cards/sign_ins.hpp"
#include "server/school/homework/homework.hpp"
#include "server/school/lessons/timetable.hpp"
#include "server/store/erased_players.hpp"

namespace ludus::school {

// Erases pupils and classes from all that the server holds. One commit erases them from the database, and finds out
// which players were theirs. The next clears those players out of rooms and connections.
class Erasure {
 public:
  Erasure(Lessons& lessons, Classes& classes, Knocks& knocks, const Usher& usher, const Attendance& attendance,
          Timetable& timetable, const Homework& homework, const Cards& cards, SignIns& sign_ins)
      : lessons_(lessons),
        classes_(classes),
        knocks_(knocks),
        usher_(usher),
        attendance_(attendance),
        timetable_(timetable),
        homework_(homework),
        cards_(cards),
        sign_ins_(sign_ins) {}
  Erasure(const Erasure&) = delete;
  Erasure& operator=(const Erasure&) = delete;

  // These throw a Refusal.
  void erase_pupil(const std::string& class_id, const std::string& pupil);
  void erase_class(const std::string& class_id);

  // A lesson has refused the player. This lets an erasure find the name that they typed.
  void note_refusal(std::string_view code, const rooms::Player& player);

  // Clears the rooms if a start or a failed commit has left that to do.
  void tick();

 private:
  void carry_out(const char* kind, const std::string& id);
  void clear_memory();
  void sign_out_the_erased(const store::ErasedPlayers& players);
  void put_aside_unless_signed_in(const HomeworkDirector& game) const;
  void forget_typed_names();
  void strike_seats(rooms::Room& room) const;

  Lessons& lessons_;
  Classes& classes_;
  Knocks& knocks_;
  const Usher& usher_;
  const Attendance& attendance_;
  Timetable& timetable_;
  const Homework& homework_;
  const Cards& cards_;
  SignIns& sign_ins_;
  store::Store& store_ = lessons_.services().store;
  rooms::Rooms& rooms_ = lessons_.all_rooms();
  std::list<store::ErasedPlayers> unfinished_;
  bool needs_clearing_ = true;  // a restored database may have erased players in its rooms
};

}  // namespace ludus::school
