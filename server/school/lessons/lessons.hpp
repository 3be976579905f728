#pragma once

#include "server/school/lessons/lesson_rooms.hpp"
#include "server/school/lessons/table_director.hpp"
#include "server/school/people/classes.hpp"
#include "server/school/people/teachers.hpp"

namespace ludus::school {

// Keeps the open lessons, and their rooms.
class Lessons {
 public:
  // Restores the stored ones. Throws StorageError.
  Lessons(rooms::Rooms& rooms, hosting::Competition& competition, const Teachers& teachers, const Classes& classes);
  Lessons(const Lessons&) = delete;
  Lessons& operator=(const Lessons&) = delete;

  rooms::Rooms& all_rooms() const { return rooms_; }
  rooms::Services& services() const { return rooms_.services(); }
  hosting::TopTens& top_tens() const { return competition_.top_tens; }
  WallTime now() const { return services().runtime.wall_time(); }

  const auto& all() const { return by_code_.all(); }
  LessonRooms rooms_of(const Lesson& lesson) const { return {rooms_, lesson}; }

  // These give null if there is none.
  LessonPtr find(std::string_view code) const;
  LessonPtr of_class(std::string_view class_id) const;
  LessonPtr on_projector(std::string_view key) const;

  // Gives the lesson as it is after a wait. Throws a Refusal if it has ended meanwhile.
  LessonPtr still_open(const Lesson& earlier) const;

  // The caller goes on to seat people in a new room.
  rooms::Room& add_hall(const Lesson& lesson) const;
  rooms::Room& add_table(const Lesson& lesson, int64_t table) const;

  // The first also notes that the lesson has just been used.
  LessonPtr save(Lesson lesson);
  LessonPtr save_unused(Lesson lesson);
  void erase(const Lesson& lesson);

  void save_attendance(const Lesson& lesson, const std::string& pupil, const std::string& device) const;

 private:
  rooms::Rooms& rooms_;
  hosting::Competition& competition_;
  rooms::MakeDirector make_table_director_;
  store::Registry<Lesson> by_code_;
};

}  // namespace ludus::school
