#include "server/school/lessons/attempt_rows.hpp"

#include "server/school/lessons/lesson_notes.hpp"

namespace ludus::school {

std::vector<store::AttemptRow> attempt_rows(const rooms::Room& room, const games::Events& events) {
  const rooms::Seating& seating = room.seating();
  std::vector<store::AttemptRow> rows;
  for (const games::Event& event : events) {
    const auto attempt = room.working().game->attempt_in(event);
    if (!attempt) continue;
    const rooms::Occupant& occupant = seating.seats[attempt->seat];
    rows.push_back({.pupil = pupil_of(occupant),
                    .game = seating.options.game().id,
                    .kind = attempt->kind,
                    .skills = to_text(attempt->skills),
                    .forms = to_text(attempt->forms),
                    .fails = to_text(attempt->fails),
                    .at = room.services().runtime.wall_time(),
                    .device = occupant.player->id,
                    .game_id = seating.game_id,
                    .seat = static_cast<int64_t>(attempt->seat),
                    .is_in_overtime = room.working().is_in_overtime(attempt->seat)});
    if (attempt->answer) rows.back().answer = json_text(*attempt->answer);
  }
  return rows;
}

}  // namespace ludus::school
