#include "server/school/reports/report.hpp"

#include <algorithm>
#include <utility>

#include "protocol/refusal.hpp"
#include "server/games/catalogue.hpp"

namespace ludus::school {
namespace {

// A pupil whom the clock stopped has finished, as far as places go.
rooms::Standing standing_in_report(const store::LessonResult& result) {
  const auto outcome =
      result.outcome == "timed_out" ? games::Outcome::finished : Json(result.outcome).get<games::Outcome>();
  return rooms::standing_of(games::Result{result.usual_score, outcome, result.usual_play_time},
                            games::game_named(result.activity.game).description().boards.front());
}

}  // namespace

games::Attempt attempt_in(const store::AttemptRow& row) {
  games::Attempt attempt{.kind = row.kind};
  Json::parse(row.skills).get_to(attempt.skills);
  Json::parse(row.forms).get_to(attempt.forms);
  Json::parse(row.fails).get_to(attempt.fails);
  if (row.answer) attempt.answer = Json::parse(*row.answer).get<games::Attempt::Answer>();
  return attempt;
}

Report::Report(store::Database& database, const store::Scope& scope)
    : lessons(store::load_lessons(database, scope.class_id)) {
  if (scope.lesson && std::ranges::count(lessons, *scope.lesson, &store::HeldLesson::id) == 0) {
    throw Refusal("not_found", "The class has no report of that lesson. A lesson that nobody joined has none.");
  }
  for (store::HeldLesson& lesson : lessons) {
    lesson_numbers_[lesson.id] = lesson.number;
    std::erase_if(lesson.pupils, [&scope](const std::string& pupil) { return pupil != scope.pupil.value_or(pupil); });
    if (lesson.id != scope.lesson.value_or(lesson.id)) continue;
    for (const std::string& pupil : lesson.pupils) by_pupil[pupil];
  }
  if (scope.pupil) std::erase_if(lessons, [](const store::HeldLesson& lesson) { return lesson.pupils.empty(); });

  store::read_attempts(database, {scope.class_id, std::nullopt, scope.pupil}, [&](const store::AttemptRow& row) {
    const games::Attempt attempt = attempt_in(row);
    by_lesson[row.lesson].count(attempt);
    if (row.lesson == scope.lesson.value_or(row.lesson)) add({row.lesson, row.activity, row.game}, row.pupil, attempt);
  });
  add_results(store::load_results(database, scope.class_id, scope.lesson), scope.pupil);
}

void Report::add_results(const std::vector<store::LessonResult>& of_class,
                         const std::optional<std::string>& only_pupil) {
  std::map<std::pair<int64_t, int64_t>, rooms::Standings<store::LessonResult>> by_activity;
  for (const store::LessonResult& result : of_class) {
    by_activity[{result.activity.lesson, result.activity.number}].add(result, standing_in_report(result));
  }
  for (auto& [activity, standings] : by_activity) {
    for (const auto& place : standings.places()) {
      if (place.who.pupil != only_pupil.value_or(place.who.pupil)) continue;
      ++games_by_pupil[place.who.pupil];
      results.push_back({place.who, place.shown_rank()});
    }
  }
}

// A lesson that has begun since the report was made is the next.
int64_t Report::number_of(int64_t lesson) const {
  const auto found = lesson_numbers_.find(lesson);
  return found == lesson_numbers_.end() ? std::ssize(lesson_numbers_) + 1 : found->second;
}

std::vector<Json> Report::options_behind_weak_skills(store::Database& database, const std::string& game) const {
  std::vector<Json> played;
  for (const Activity& activity : activities_behind_weak_skills(game)) {
    const auto options = store::load_options(database, activity.lesson, activity.number);
    if (options) played.push_back(Json::parse(*options));
  }
  return played;
}

}  // namespace ludus::school
