#pragma once

#include "server/school/cards/sign_ins.hpp"
#include "server/school/erasure.hpp"
#include "server/school/homework/starts.hpp"
#include "server/school/lessons/activities.hpp"
#include "server/school/lessons/devices.hpp"
#include "server/school/lessons/timetable.hpp"

namespace ludus::school {

// The parts of the school, each of which uses only those before it. As with a room, a request either throws a Refusal
// and changes nothing, or makes its changes in one commit. All that can be read here is the working state.
class School {
 public:
  // Restores the open lessons and homework. Throws StorageError.
  School(rooms::Rooms& rooms, hosting::Competition& competition)
      : teachers_(rooms.services().store),
        classes_(rooms.services().store),
        cards_(rooms.services().store),
        homework_(rooms, classes_),
        lessons_(rooms, competition, teachers_, classes_),
        knocks_(rooms.services()) {}
  School(const School&) = delete;
  School& operator=(const School&) = delete;

  Teachers& teachers() { return teachers_; }
  Classes& classes() { return classes_; }
  const Cards& cards() const { return cards_; }
  Homework& homework() { return homework_; }
  const HomeworkStarts& homework_starts() const { return homework_starts_; }
  Lessons& lessons() { return lessons_; }
  Knocks& knocks() { return knocks_; }
  Usher& usher() { return usher_; }
  Attendance& attendance() { return attendance_; }
  Door& door() { return door_; }
  Activities& activities() { return activities_; }
  Devices& devices() { return devices_; }
  Timetable& timetable() { return timetable_; }
  SignIns& sign_ins() { return sign_ins_; }
  Erasure& erasure() { return erasure_; }

  void tick() {
    if (!lessons_.services().store.is_healthy()) return;
    erasure_.tick();
    knocks_.forget_old();
    timetable_.tick();
    sign_ins_.tick();
  }

  // The first pupil's work becomes the second's. Throws a Refusal.
  void merge_pupil(const std::string& class_id, const std::string& pupil, const std::string& into) {
    attendance_.require_mergeable(class_id, pupil, into);
    homework_.close_games_of_pupil(pupil);
    sign_ins_.merge_cards(pupil, into);
    classes_.merge_pupil(class_id, pupil, into);
    lessons_.top_tens().follow_change();
  }

  // The device's work goes to that pupil, or is dropped. Throws a Refusal.
  void reassign_device(const store::DeviceWork& work, const std::optional<std::string>& to) {
    devices_.reassign(work, to);
    if (const CardPtr card = cards_.of_player(work.device); card && card->pupil == work.pupil) {
      sign_ins_.sign_out({work.device}, "Your teacher has signed this device out. Sign in with your own card.");
    }
  }

 private:
  Teachers teachers_;
  Classes classes_;
  Cards cards_;
  Homework homework_;
  HomeworkStarts homework_starts_{homework_, teachers_, classes_, cards_};
  Lessons lessons_;
  Knocks knocks_;
  Usher usher_{lessons_, teachers_, classes_};
  Attendance attendance_{lessons_, classes_, knocks_, usher_};
  Door door_{lessons_, classes_, cards_, knocks_, usher_, attendance_};
  Activities activities_{lessons_, classes_, usher_};
  Devices devices_{lessons_, classes_, knocks_, usher_, door_};
  Timetable timetable_{lessons_, knocks_, usher_, door_};
  SignIns sign_ins_{lessons_, classes_, cards_, knocks_, usher_};
  Erasure erasure_{lessons_, classes_, knocks_, usher_, attendance_, timetable_, homework_, cards_, sign_ins_};
};

}  // namespace ludus::school
