#include "server/school/reports/report.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "protocol/refusal.hpp"
#include "server/games/catalogue.hpp"

namespace ludus::school {
namespace {

constexpr size_t lessons_for_weak_skills = 5;
constexpr size_t weak_skills_of_a_family = 6;

// Each skill is given a few more right answers, so that one slip does not outweigh many.
double weakness_of(const Tally& tally) {
  constexpr int64_t benefit_of_doubt = 4;
  return static_cast<double>(tally.wrong + tally.hints) /
         static_cast<double>(tally.right + tally.wrong + tally.hints + benefit_of_doubt);
}

void sort_weakest_first(std::vector<Report::WeakSkill>& skills) {
  std::ranges::stable_sort(skills, std::greater(), [](const auto& one) { return weakness_of(one.tally); });
}

std::string family_of(const std::string& skill) { return skill.substr(0, skill.find(':')); }

// A pupil whom the clock stopped has finished, as far as places go.
rooms::Standing standing_in_report(const store::LessonResult& result) {
  const auto outcome =
      result.outcome == "timed_out" ? games::Outcome::finished : Json(result.outcome).get<games::Outcome>();
  return rooms::standing_of(games::Result{result.usual_score, outcome, result.usual_play_time},
                            games::game_named(result.activity.game).description().boards.front());
}

}  // namespace

void Tally::count(std::string_view kind) {
  if (kind == "right") ++right;
  if (kind == "wrong") ++wrong;
  if (kind == "hint") ++hints;
  if (kind == "missed") ++missed;
}

Tally& Tally::operator+=(const Tally& other) {
  return *this = {right + other.right, wrong + other.wrong, hints + other.hints, missed + other.missed};
}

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
    by_lesson[row.lesson].count(row.kind);
    if (row.lesson == scope.lesson.value_or(row.lesson)) add(row);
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

void Report::add(const store::AttemptRow& row) {
  totals.count(row.kind);
  by_pupil[row.pupil].count(row.kind);
  if (row.kind == "missed") return;
  const games::Attempt attempt = attempt_in(row);
  for (const std::string& property : attempt.fails) ++fails[{row.game, property}];
  for (const std::string& skill : attempt.skills) {
    by_family_[family_of(skill)][row.lesson][skill].count(row.kind);
    game_by_skill_[skill] = row.game;
    if (row.kind != "right") setbacks_[{row.game, row.lesson, row.activity}].insert(skill);
  }
  if (attempt.skills.empty() || attempt.forms.empty()) return;
  if (row.kind == "hint") ++hints[{attempt.forms.front().text, attempt.forms.front().entry}];
  if (row.kind != "wrong") return;
  std::set<std::string> texts;
  for (const games::Attempt::Form& form : attempt.forms) texts.insert(form.text);
  WrongMatch& match = wrong_matches.try_emplace(texts, WrongMatch{row.game, attempt}).first->second;
  ++match.count;
  match.pupils.insert(row.pupil);
}

SkillTallies Report::skills() const {
  SkillTallies all;
  for (const auto& [family, of_lessons] : by_family_) {
    for (const auto& [lesson, tallies] : of_lessons) {
      for (const auto& [skill, tally] : tallies) all[skill] += tally;
    }
  }
  return all;
}

std::vector<Report::WeakSkill> Report::weak() const {
  std::vector<WeakSkill> all;
  for (const auto& [family, of_lessons] : by_family_) {
    SkillTallies recent;
    for (const auto& [lesson, tallies] : of_lessons | std::views::reverse | std::views::take(lessons_for_weak_skills)) {
      for (const auto& [skill, tally] : tallies) recent[skill] += tally;
    }
    std::vector<WeakSkill> weakest;
    for (const auto& [skill, tally] : recent) {
      if (tally.wrong + tally.hints > 0) weakest.push_back({skill, game_by_skill_.at(skill), tally});
    }
    sort_weakest_first(weakest);
    weakest.resize(std::min(weakest.size(), weak_skills_of_a_family));
    all.insert(all.end(), weakest.begin(), weakest.end());
  }
  sort_weakest_first(all);
  return all;
}

std::vector<std::string> Report::weak_skills() const {
  std::vector<std::string> weakest;
  for (const WeakSkill& one : weak()) weakest.push_back(one.skill);
  return weakest;
}

std::vector<Json> Report::options_behind_weak_skills(store::Database& database, const std::string& game) const {
  const std::vector<std::string> weakest = weak_skills();
  std::vector<Json> played;
  for (const auto& [key, missed] : setbacks_ | std::views::reverse) {
    const auto& [its_game, lesson, activity] = key;
    const auto skill = std::ranges::find_first_of(missed, weakest);
    if (its_game != game || skill == missed.end()) continue;
    const auto& of_lessons = by_family_.at(family_of(*skill));
    if (std::cmp_greater(std::distance(of_lessons.find(lesson), of_lessons.end()), lessons_for_weak_skills)) continue;
    if (const auto options = store::load_options(database, lesson, activity)) played.push_back(Json::parse(*options));
  }
  return played;
}

}  // namespace ludus::school
