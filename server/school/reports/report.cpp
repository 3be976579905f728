#include "server/school/reports/report.hpp"

#include <algorithm>
#include <utility>

#include "protocol/refusal.hpp"
#include "server/games/catalogue.hpp"
#include "server/school/syllabus/class_syllabus.hpp"

namespace ludus::school {
namespace {

// A pupil whom the clock stopped has finished, as far as places go.
rooms::Standing standing_in_report(const store::LessonResult& result) {
  const auto outcome =
      result.outcome == "timed_out" ? games::Outcome::finished : Json(result.outcome).get<games::Outcome>();
  return rooms::standing_of(games::Result{result.usual_score, outcome, result.usual_play_time},
                            games::game_named(result.activity.game).description().boards.front());
}

Json words_of_syllabus(const store::ClassRow& school_class) {
  const ClassSyllabus syllabus = syllabus_of(school_class).value_or(ClassSyllabus());
  Json options = {{"vocabulary", syllabus.vocabulary}};
  if (!syllabus.chapters.empty()) options["chapters"] = syllabus.chapters;
  return options;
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
    : games_by_pupil(store::count_finished_games(database, scope)),
      lessons(store::load_lessons(database, scope.class_id)),
      homework(store::load_set_work(database, scope)) {
  add_lessons(scope);
  add_homework(scope);

  const bool is_narrowed = scope.lesson || scope.assignment;
  store::read_attempts(database, scope, [&](const store::AttemptRow& row) {
    const games::Attempt attempt = attempt_in(row);
    if (!is_narrowed && row.lesson != 0) by_lesson[row.lesson].count(attempt);
    add({occasion_of(row), row.activity, row.game}, row.pupil, attempt);
  });
  if (is_narrowed) {
    store::read_attempts_of_all_lessons(
        database, scope, [this](const store::AttemptRow& row) { by_lesson[row.lesson].count(attempt_in(row)); });
  }
  if (!scope.assignment) add_results(store::load_results(database, scope.class_id, scope.lesson), scope.pupil);
}

void Report::add_lessons(const store::Scope& scope) {
  if (scope.lesson && std::ranges::count(lessons, *scope.lesson, &store::HeldLesson::id) == 0) {
    throw Refusal("not_found", "The class has no report of that lesson. A lesson that nobody joined has none.");
  }
  WallTime latest{};
  for (store::HeldLesson& lesson : lessons) {
    lesson_numbers_[lesson.id] = lesson.number;
    // Lessons keep their order even if the server's clock was put back.
    lesson_times_[lesson.id] = latest = std::max(latest, lesson.started);
    std::erase_if(lesson.pupils, [&scope](const std::string& pupil) { return pupil != scope.pupil.value_or(pupil); });
    if (scope.assignment || lesson.id != scope.lesson.value_or(lesson.id)) continue;
    for (const std::string& pupil : lesson.pupils) by_pupil[pupil];
  }
  if (scope.pupil) std::erase_if(lessons, [](const store::HeldLesson& lesson) { return lesson.pupils.empty(); });
}

void Report::add_homework(const store::Scope& scope) {
  for (const store::SetWork& work : homework) work_by_id_[work.id] = work;
  if (scope.assignment && !work_by_id_.contains(*scope.assignment)) {
    throw Refusal("not_found", "The class has no such homework. It may have been deleted.");
  }
  for (const auto& [pupil, games] : games_by_pupil) by_pupil[pupil];
}

// What has begun since the report was started has no time of its own, and is put last.
Findings::Occasion Report::occasion_of(const store::AttemptRow& row) const {
  if (row.lesson != 0) {
    const auto time = lesson_times_.find(row.lesson);
    return {.at = time == lesson_times_.end() ? WallTime::max() : time->second, .lesson = row.lesson};
  }
  const auto work = work_by_id_.find(row.assignment);
  if (work == work_by_id_.end()) return {.at = WallTime::max(), .assignment = row.assignment};
  if (work->second.due) return {.at = work->second.worked.value_or(WallTime::max()), .assignment = row.assignment};
  const WallTime start_of_week = std::chrono::floor<std::chrono::weeks>(row.at);
  return {.at = start_of_week, .assignment = row.assignment, .is_practice = true};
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

std::string Report::title_of(int64_t assignment) const {
  const auto found = work_by_id_.find(assignment);
  return found == work_by_id_.end() ? "" : found->second.title;
}

std::vector<Json> Report::options_behind_weak_skills(store::Database& database, const std::string& game,
                                                     const store::ClassRow& school_class) const {
  std::vector<Json> played;
  for (const Activity& activity : activities_behind_weak_skills(game)) {
    const Occasion& occasion = activity.occasion;
    if (occasion.is_practice) {
      played.push_back(words_of_syllabus(school_class));
      continue;
    }
    const auto options = occasion.lesson != 0 ? store::load_options(database, occasion.lesson, activity.number)
                                              : store::load_options_of_work(database, occasion.assignment);
    if (options) played.push_back(Json::parse(*options));
  }
  return played;
}

}  // namespace ludus::school
