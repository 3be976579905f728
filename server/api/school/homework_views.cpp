#include "server/api/school/homework_views.hpp"

#include "server/api/calendar.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/game_type.hpp"

namespace ludus::api {

Json summary_of_assignment(const store::AssignmentRow& assignment) {
  return {{"id", assignment.id},
          {"title", assignment.title},
          {"game", assignment.game},
          {"goal", {{"unit", assignment.goal.unit}, {"count", assignment.goal.count}}},
          {"goal_text", school::goal_text(assignment.goal, games::game_named(assignment.game).description())},
          {"due", format_time(assignment.due)}};
}

Json shown_assignment(const store::AssignmentRow& assignment, const school::SchoolClass& school_class,
                      const MarksByPupil& marks) {
  std::map<std::string_view, size_t> pupils{{"not_started", 0}, {"started", 0}, {"done", 0}, {"late", 0}};
  for (const school::Pupil& pupil : school_class.pupils) {
    const auto found = marks.find(pupil.id);
    const auto row = found == marks.end() ? std::nullopt : std::optional(found->second);
    ++pupils[enumerator_name(school::mark_of(row, assignment.due, assignment.due).status)];
  }
  const games::Options options = games::game_named(assignment.game).read(Json::parse(assignment.options));
  const games::Options::Shown shown = options.shown(1, games::Secret::until_the_end);
  Json whole = summary_of_assignment(assignment);
  whole.update({{"class", assignment.class_id},
                {"options", shown.options},
                {"options_text", shown.text},
                {"set_at", format_time(assignment.set)},
                {"pupils", pupils}});
  return whole;
}

Json shown_mark(const std::optional<store::MarkRow>& mark, const store::AssignmentRow& assignment, WallTime now) {
  return Json::parse(json_text(school::mark_of(mark, assignment.due, now)));
}

std::set<WallTime> days_practised(store::Database& database, const std::string& class_id, const std::string& pupil,
                                  WallTime now) {
  const auto day_of = [](WallTime time) { return start_of_period("day", time).value(); };
  // Noon is on the right day even if the clocks have changed.
  const WallTime first_day = day_of(day_of(now) - std::chrono::days(6) + std::chrono::hours(12));
  std::set<WallTime> days;
  for (const WallTime time : store::load_practice_times(database, class_id, pupil, first_day))
    days.insert(day_of(time));
  return days;
}

int64_t year_in(const school::SchoolClass& school_class, const Query& query) {
  if (!query.contains("year")) return school_class.year;
  const int64_t year = number_in(query.at("year"), "year");
  if (year >= 1 && year <= school_class.year) return year;
  throw Refusal("not_found", "The class has no year {year}. It is in its year {latest}.",
                {{"year", year}, {"latest", school_class.year}});
}

store::AssignmentRow assignment_named(store::Database& database, const std::string& class_id, int64_t id) {
  auto assignment = store::find_assignment(database, class_id, id);
  if (!assignment)
    throw Refusal("not_found", "The class has no assignment {id}. It may have been deleted.", {{"id", id}});
  return std::move(*assignment);
}

}  // namespace ludus::api
