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

SeatedPupil::SeatedPupil(const Json& stored)
    : Contender(stored), pupil(stored.value("pupil", "")), late_by(stored.value<int64_t>("late_ms", 0)) {
  if (stored.contains("team")) team = stored.at("team").get<size_t>();
}

void SeatedPupil::append_stored_fields(std::string& text) const {
  Contender::append_stored_fields(text);
  if (!pupil.empty()) append_fields(text, "pupil", pupil);
  if (team) append_fields(text, "team", *team);
  if (late_by > games::GameTime()) append_fields(text, "late_ms", late_by.count());
}

rooms::Occupant new_occupant(const Lesson& lesson, rooms::PlayerPtr player, std::string name, std::string pupil) {
  SeatedPupil notes;
  notes.team = lesson.team_of(pupil);
  notes.pupil = std::move(pupil);
  return {.player = std::move(player), .name = std::move(name), .notes = std::move(notes)};
}

void read_lesson_notes(const Json& stored, rooms::Seating& seating) {
  seating.notes = LessonNotes(stored.at("lesson").get<LessonFacts>());
  if (seating.options) seating.options = seating.options.in_a_class();
  seating.read_notes_of_occupants<SeatedPupil>(stored);
}

void append_lesson_fields(std::string& text, const rooms::Seating& seating) {
  append_fields(text, "host_name", facts_of(seating).teacher_name, "host", Json(), "hosting", false, "private", true);
}

void append_own_lesson_fields(std::string& text, const rooms::RoomState& state, std::optional<games::Seat> seat,
                              bool hides_standings) {
  const LessonFacts& lesson = facts_of(*state.seating);
  std::string own = "{";
  append_fields(own, "class", lesson.class_id, "name", lesson.class_name, "waiting", !state.game);
  append_fields(own, "table", lesson.table > 0 ? Json(lesson.table) : Json(), "standings", !hides_standings);
  append_fields(own, "together", lesson.is_together);
  if (const auto team = seat ? state.seating->seats[*seat].notes.as<SeatedPupil>().team : std::nullopt) {
    append_fields(own, "team", object_of("number", *team, "name", team_names.at(*team)));
  }
  append_fields(text, "lesson", JsonText{own += '}'});
}

}  // namespace ludus::school
