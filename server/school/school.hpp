#pragma once

#include "server/school/erasure.hpp"
#include "server/school/lessons/activities.hpp"
#include "server/school/lessons/devices.hpp"
#include "server/school/lessons/timetable.hpp"

namespace ludus::school {

// The parts of the school, each of which uses only those before it. As with a room, a request either throws a Refusal
// and changes nothing, or makes its changes in one commit. All that can be read here is the working state.
class School {
 public:
  // Restores the open lessons. Throws StorageError.
  School(rooms::Rooms& rooms, hosting::Competition& competition)
      : teachers_(rooms.services().store),
        classes_(rooms.services().store),
        lessons_(rooms, competition, teachers_, classes_),
        knocks_(rooms.services()) {}
  School(const School&) = delete;
  School& operator=(const School&) = delete;

  Teachers& teachers() { return teachers_; }
  Classes& classes() { return classes_; }
  Lessons& lessons() { return lessons_; }
  Knocks& knocks() { return knocks_; }
  Usher& usher() { return usher_; }
  Attendance& attendance() { return attendance_; }
  Door& door() { return door_; }
  Activities& activities() { return activities_; }
  Devices& devices() { return devices_; }
  Timetable& timetable() { return timetable_; }
  Erasure& erasure() { return erasure_; }

  void tick() {
    if (!lessons_.services().store.is_healthy()) return;
    erasure_.tick();
    knocks_.forget_old();
    timetable_.tick();
  }

 private:
  Teachers teachers_;
  Classes classes_;
  Lessons lessons_;
  Knocks knocks_;
  Usher usher_{lessons_, teachers_, classes_};
  Attendance attendance_{lessons_, classes_, knocks_, usher_};
  Door door_{lessons_, classes_, knocks_, usher_, attendance_};
  Activities activities_{lessons_, classes_, usher_};
  Devices devices_{lessons_, classes_, knocks_, usher_, door_};
  Timetable timetable_{lessons_, knocks_, usher_, door_};
  Erasure erasure_{lessons_, classes_, knocks_, usher_, attendance_, timetable_};
};

}  // namespace ludus::school
