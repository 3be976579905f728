#include "server/school/lessons/lesson_notes.hpp"

namespace ludus::school {
namespace {

const char* farewell(rooms::LeaveReason reason) {
  if (reason == rooms::LeaveReason::removed) return "Your teacher has taken you out of the lesson.";
  if (reason == rooms::LeaveReason::moved) return "Your teacher has moved you to another device.";
  return reason == rooms::LeaveReason::closed ? "The lesson is over." : "You have left the lesson.";
}

}  // namespace

constinit const rooms::Customs lesson_customs{.pool = Pool::school,
                                              .shares_mistakes = false,
                                              .while_paused = "The game is paused. Wait for the teacher to resume it.",
                                              .farewell = farewell};

void SeatedPupil::append_stored_fields(std::string& text) const {
  Contender::append_stored_fields(text);
  if (!pupil.empty()) append_fields(text, "pupil", pupil);
}

rooms::Occupant new_occupant(rooms::PlayerPtr player, std::string name, std::string pupil) {
  SeatedPupil notes;
  notes.pupil = std::move(pupil);
  return {.player = std::move(player), .name = std::move(name), .notes = std::move(notes)};
}

void read_lesson_notes(const Json& stored, rooms::Seating& seating) {
  seating.notes = LessonNotes(stored.at("lesson").get<LessonFacts>());
  if (seating.options) seating.options = seating.options.in_a_class();
  seating.read_notes_of_occupants<SeatedPupil>(stored);
}

void append_lesson_fields(std::string& text, const rooms::RoomState& state, bool hides_standings) {
  const LessonFacts& lesson = facts_of(*state.seating);
  append_fields(text, "host_name", lesson.teacher_name, "host", Json(), "hosting", false, "private", true);
  append_fields(text, "lesson",
                Json{{"class", lesson.class_id},
                     {"name", lesson.class_name},
                     {"waiting", !state.game},
                     {"table", lesson.table > 0 ? Json(lesson.table) : Json()},
                     {"standings", !hides_standings}});
}

}  // namespace ludus::school
