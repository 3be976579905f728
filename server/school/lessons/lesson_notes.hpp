#pragma once

#include "server/hosting/ranking.hpp"
#include "server/rooms/director.hpp"
#include "server/school/lessons/lesson.hpp"
#include "server/store/classes.hpp"

// A lesson's hall and its tables have these in common.
namespace ludus::school {

inline constexpr size_t max_pupils_in_a_lesson = 64;

extern const rooms::Customs lesson_customs;

// A room's seating holds a copy of what its views show of the lesson, so that nothing is shown before it is stored.
struct LessonFacts {
  int64_t id = 0;
  std::string class_id;
  std::string class_name;
  std::string teacher_name;
  int64_t table = 0;  // 0 unless the game is played at several
  bool shows_standings = true;
  Omittable<bool> is_together;  // true if it is there
};
BOOST_DESCRIBE_STRUCT(LessonFacts, (), (id, class_id, class_name, teacher_name, table, shows_standings, is_together))

struct LessonNotes final : rooms::Notes {
  LessonFacts facts;

  explicit LessonNotes(LessonFacts of_lesson) : facts(std::move(of_lesson)) {}
  std::shared_ptr<Notes> copy() const override { return std::make_shared<LessonNotes>(*this); }
  void append_stored_fields(std::string& text) const override { append_fields(text, "lesson", facts); }
};

struct SeatedPupil final : hosting::Contender {
  std::string pupil;           // empty once erased
  std::optional<size_t> team;  // a copy of the attendee's
  games::GameTime late_by{};   // how long the class had played when they took the seat

  SeatedPupil() = default;
  explicit SeatedPupil(const Json& stored);
  std::shared_ptr<Notes> copy() const override { return std::make_shared<SeatedPupil>(*this); }
  void append_stored_fields(std::string& text) const override;
};

inline const LessonFacts& facts_of(const rooms::Seating& seating) { return seating.notes.as<LessonNotes>().facts; }
inline const std::string& pupil_of(const rooms::Occupant& occupant) { return occupant.notes.as<SeatedPupil>().pupil; }

inline rooms::Pace pace_of(const store::PupilRow& pupil) {
  return {pupil.untimed ? 0 : pupil.extra_time, pupil.untimed};
}

rooms::Occupant new_occupant(const Lesson& lesson, rooms::PlayerPtr player, std::string name, std::string pupil);

void read_lesson_notes(const Json& stored, rooms::Seating& seating);

// The first are the same for all viewers.
void append_lesson_fields(std::string& text, const rooms::Seating& seating);
void append_own_lesson_fields(std::string& text, const rooms::RoomState& state, std::optional<games::Seat> seat,
                              bool hides_standings);

}  // namespace ludus::school
