#pragma once

#include "server/rooms/rooms.hpp"
#include "server/school/lessons/lesson.hpp"
#include "server/school/lessons/lesson_notes.hpp"

namespace ludus::school {

// A seat in one of a lesson's rooms.
struct LessonSeat {
  rooms::Room* room = nullptr;
  games::Seat seat = 0;

  const rooms::RoomState& state() const { return room->working(); }
  const rooms::Occupant& occupant() const { return room->seating().seats[seat]; }
  const std::string& pupil() const { return pupil_of(occupant()); }
  games::GameTime late_by() const { return occupant().notes.as<SeatedPupil>().late_by; }
  bool is_connected() const { return occupant().is_connected(); }
  void send_out(rooms::LeaveReason reason) const { room->send_out(*occupant().player, reason); }
  bool operator==(const LessonSeat&) const = default;
};

// Says who sits where in a lesson's rooms, and whether they play. It must not outlive the lesson.
class LessonRooms {
 public:
  LessonRooms(const rooms::Rooms& rooms, const Lesson& lesson);

  rooms::Room& hall() const { return *all_.front(); }
  std::vector<rooms::Room*> tables() const { return {all_.begin() + 1, all_.end()}; }
  std::vector<rooms::Room*> all() const { return all_; }

  std::vector<LessonSeat> present() const;
  std::optional<LessonSeat> seat_of(std::string_view pupil) const;

  // These look at the activity. The first includes vacated seats, and the second has each pupil's one that counts.
  std::vector<LessonSeat> all_seats() const;
  std::map<std::string, LessonSeat> latest_seats() const;
  bool has_sat(const std::string& pupil) const;

  // Somebody may play on in overtime when the class is no longer playing.
  bool is_class_playing() const;
  bool is_anybody_playing() const;
  void require_anybody_playing() const;  // throws a Refusal
  bool has_time_limit() const;
  games::GameTime time_played() const;  // by the class, so without overtime

 private:
  const Lesson& lesson_;
  std::vector<rooms::Room*> all_;
};

}  // namespace ludus::school
