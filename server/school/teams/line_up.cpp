#include "server/school/teams/line_up.hpp"

#include "server/school/teams/accuracies.hpp"
#include "server/school/teams/dealing.hpp"

namespace ludus::school {
namespace {

std::set<std::string> pupils_present(const LessonRooms& its) {
  std::set<std::string> pupils;
  for (const LessonSeat& seat : its.present()) pupils.insert(seat.pupil());
  return pupils;
}

std::vector<Recruit> recruits_among(const Lesson& lesson, const std::set<std::string>& pupils) {
  std::vector<Recruit> recruits;
  recruits.reserve(pupils.size());
  for (const std::string& pupil : pupils) {
    recruits.push_back({lesson.grouping.accuracies->edge_of(pupil), lesson.team_of(pupil)});
  }
  return recruits;
}

void disband(Lesson& lesson) {
  for (auto& [pupil, attendee] : lesson.attendees) attendee.team.reset();
}

// Whoever has left a running game still counts in it. Between games, they would only make a team look full.
void deal_afresh(Lesson& lesson, const LessonRooms& its) {
  const std::set<std::string> pupils = its.is_class_playing() ? team_members(lesson, its) : pupils_present(its);
  Random random = Random::unpredictable();
  const std::vector<size_t> teams = deal_teams(recruits_among(lesson, pupils), lesson.grouping.teams, random);
  disband(lesson);
  auto team = teams.begin();
  for (const std::string& pupil : pupils) lesson.attendees.at(pupil).team = *team++;
}

void move_to_team(Lesson& lesson, const std::string& pupil, size_t team) {
  const size_t teams = lesson.grouping.teams;
  if (teams == 0) throw Refusal("bad_request", "This lesson has no teams. Ask for a number of teams first.");
  if (team >= teams) {
    throw Refusal("bad_request", "This lesson has {teams} teams, with the numbers 0 to {last}.",
                  {{"teams", teams}, {"last", teams - 1}});
  }
  lesson.attendee(pupil).team = team;
}

void set_goal(Lesson& lesson, const LessonRooms& its, int64_t goal) {
  if (goal > 0 && !lesson.grouping.is_together) {
    throw Refusal("bad_request", "A goal is for a class that works together. Set \"together\" too.");
  }
  (its.is_class_playing() ? lesson.activity->goal : lesson.grouping.next_goal) = goal;
}

}  // namespace

Regrouping Regrouping::read(const Fields& fields) {
  constexpr int64_t most = std::ssize(team_names);
  Regrouping asked{.is_together = fields.flag("together"), .goal = fields.integer("goal", 0, max_goal)};
  if (const auto count = fields.integer("teams", 0, most)) asked.teams = static_cast<size_t>(*count);
  if (asked.teams == 1U) {
    fields.refuse("teams", "must be from 2 to {most}, or 0 for none. For the whole class as one team, use \"together\"",
                  {{"most", most}});
  }
  if (asked.deals() && asked.is_together.value_or(false)) {
    throw Refusal("bad_request", "A class plays in teams or all together, but not both.");
  }
  const Json* moves = fields.object("team_of");
  if (!moves) return asked;
  for (const auto& move : moves->items()) {
    const Json& team = move.value();
    if (!team.is_number_integer() || team < 0 || team >= most) {
      fields.refuse("team_of", "must give each pupil a team from 0 to {last}", {{"last", most - 1}});
    }
    asked.team_of[move.key()] = team.get<size_t>();
  }
  return asked;
}

void regroup(Lesson& lesson, const LessonRooms& its, const Regrouping& asked,
             std::shared_ptr<const Accuracies> accuracies) {
  const bool is_together = asked.is_together.value_or(lesson.grouping.is_together && !asked.teams);
  if (asked.teams || is_together != lesson.grouping.is_together) {
    const int64_t next_goal = is_together ? lesson.grouping.next_goal : 0;
    lesson.grouping = {asked.teams.value_or(0), is_together, next_goal, std::move(accuracies)};
    asked.deals() ? deal_afresh(lesson, its) : disband(lesson);
  }
  for (const auto& [pupil, team] : asked.team_of) move_to_team(lesson, pupil, team);
  if (asked.goal) set_goal(lesson, its, *asked.goal);
  const bool has_new_teams = asked.deals() || !asked.team_of.empty();
  if (has_new_teams && lesson.activity && !its.is_class_playing()) lesson.activity->had_other_teams = true;
}

void place_in_team(Lesson& lesson, const LessonRooms& its, const std::string& pupil) {
  if (lesson.grouping.teams == 0 || lesson.team_of(pupil)) return;
  lesson.attendee(pupil).team = team_for_latecomer(recruits_among(lesson, team_members(lesson, its)),
                                                   lesson.grouping.teams, lesson.grouping.accuracies->edge_of(pupil));
}

std::set<std::string> team_members(const Lesson& lesson, const LessonRooms& its) {
  std::set<std::string> pupils = pupils_present(its);
  for (const auto& [pupil, seat] : its.latest_seats()) pupils.insert(pupil);
  std::erase_if(pupils, [&lesson](const std::string& pupil) {
    const Attendee* attendee = lesson.find_attendee(pupil);
    return !attendee || attendee->is_removed;
  });
  return pupils;
}

}  // namespace ludus::school
