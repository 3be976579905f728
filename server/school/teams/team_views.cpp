#include "server/school/teams/team_views.hpp"

#include "server/school/teams/goal.hpp"
#include "server/school/teams/line_up.hpp"
#include "server/school/teams/team_scores.hpp"

namespace ludus::school {
namespace {

// Each team has a list of that name, which holds what `show` makes of its pupils.
Json shown_teams(const Lesson& lesson, const LessonRooms& its, const SchoolClass& school_class,
                 std::span<const TeamScore> scores, const char* list,
                 const std::function<std::string(const Pupil&)>& show) {
  Json teams = Json::array();
  if (scores.empty()) return teams;
  for (const TeamScore& team : scores) {
    teams.push_back({{"name", team_names.at(teams.size())},
                     {list, Json::array()},
                     {"score", value_or_null(team.score)},
                     {"done", team.done},
                     {"total", value_or_null(team.total)},
                     {"rank", value_or_null(team.rank)}});
  }
  const std::set<std::string> members = team_members(lesson, its);
  for (const Pupil& pupil : school_class.pupils) {
    const std::optional<size_t> team = lesson.team_of(pupil.id);
    if (team && members.contains(pupil.id)) teams.at(*team).at(list).push_back(show(pupil));
  }
  return teams;
}

}  // namespace

Json teams_for_teacher(const Lesson& lesson, const LessonRooms& its, const SchoolClass& school_class,
                       std::span<const Entrant> entrants) {
  return shown_teams(lesson, its, school_class, score_teams(lesson, its, entrants), "pupils",
                     [](const Pupil& pupil) { return pupil.id; });
}

// Teams that were made after a game have not won it. And a move would show what that pupil had scored.
Json teams_for_projector(const Lesson& lesson, const LessonRooms& its, const SchoolClass& school_class,
                         std::span<const Entrant> entrants) {
  std::vector<TeamScore> scores = score_teams(lesson, its, entrants);
  if (!lesson.shows_standings || (lesson.activity && lesson.activity->had_other_teams)) {
    for (TeamScore& team : scores) team = {.total = team.total};
  }
  Json teams = shown_teams(lesson, its, school_class, scores, "names", [&](const Pupil& pupil) {
    return school_class.shown_name(pupil, lesson.attendees.at(pupil.id).player);
  });
  // The order of the real names would tell who is behind a handed-out one.
  for (Json& team : teams) std::ranges::sort(team.at("names").get_ref<Json::array_t&>(), std::less<>());
  return teams;
}

Json shown_goal(const Lesson& lesson, std::span<const Entrant> entrants) {
  if (!lesson.grouping.is_together) return nullptr;
  const Goal goal = goal_of(*lesson.activity, entrants);
  return {{"done", goal.done}, {"target", goal.target}};
}

}  // namespace ludus::school
