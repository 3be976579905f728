#include "server/school/report.hpp"

#include <algorithm>
#include <ranges>

#include "protocol/refusal.hpp"
#include "server/games/catalogue.hpp"

namespace ludus::school {
namespace {

constexpr size_t lessons_for_weak_forms = 5;
constexpr size_t weak_forms_of_a_grid = 6;

// As if each topic had a few more right answers, so that one slip does not outweigh many.
double weakness_of(const Tally& tally) {
  constexpr int64_t benefit_of_doubt = 4;
  return static_cast<double>(tally.wrong + tally.hints) /
         static_cast<double>(tally.right + tally.wrong + tally.hints + benefit_of_doubt);
}

using TopicTallies = std::vector<std::pair<latin::Topic, Tally>>;

void sort_weakest_first(TopicTallies& tallies) {
  std::ranges::stable_sort(tallies, std::greater(), [](const auto& entry) { return weakness_of(entry.second); });
}

// A pupil whom the clock stopped has finished, as far as places go.
rooms::Standing standing_in_report(const store::LessonResult& result) {
  const auto outcome =
      result.outcome == "timed_out" ? games::Outcome::finished : Json(result.outcome).get<games::Outcome>();
  return rooms::standing_of(games::Result{result.usual_score, outcome},
                            games::game_named(result.activity.game).info().boards.front());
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

Move::Move(const store::AttemptRow& row) {
  Json::parse(row.forms).get_to(forms);
  Json::parse(row.fails).get_to(fails);
}

latin::Topic topic_of(const games::Attempt::Form& form) {
  return {latin::row_of(latin::slot_of(form.tags)), form.column};
}

std::string reading_of(const games::Attempt::Form& form) { return latin::name_of(latin::slot_of(form.tags)); }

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

void Report::add_results(std::vector<store::LessonResult> of_class, const std::optional<std::string>& only_pupil) {
  std::map<std::pair<int64_t, int64_t>, std::vector<PlacedResult>> by_activity;
  for (store::LessonResult& result : of_class) {
    const rooms::Standing standing = standing_in_report(result);
    auto& of_activity = by_activity[{result.activity.lesson, result.activity.number}];
    of_activity.push_back({std::move(result), standing});
  }
  for (auto& [activity, placed] : by_activity) {
    rooms::rank_in_order(std::span(placed));
    for (PlacedResult& result : placed) {
      if (result.pupil != only_pupil.value_or(result.pupil)) continue;
      ++games_by_pupil[result.pupil];
      results.push_back(std::move(result));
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
  const Move move(row);
  for (const std::string& property : move.fails) ++fails[{row.game, property}];
  if (move.fails == std::vector<std::string>{"colour"}) return;  // no mistake of grammar

  std::set<std::string> texts;
  for (const games::Attempt::Form& form : move.forms) {
    topics_by_lesson[row.lesson][topic_of(form)].count(row.kind);
    if (row.kind != "right") setbacks_[{row.game, row.lesson, row.activity}].insert(topic_of(form));
    texts.insert(form.text);
  }
  if (row.kind == "hint") ++hints[{move.forms.front().text, move.forms.front().entry}];
  if (row.kind != "wrong") return;
  WrongMatch& match = wrong_matches.try_emplace(texts, WrongMatch{row.game, move}).first->second;
  ++match.count;
  match.pupils.insert(row.pupil);
}

std::map<latin::Topic, Tally> Report::topics() const {
  std::map<latin::Topic, Tally> all;
  for (const auto& [lesson, tallies] : topics_by_lesson) {
    for (const auto& [topic, tally] : tallies) all[topic] += tally;
  }
  return all;
}

std::set<int64_t> Report::recent_lessons(bool of_verbs) const {
  std::set<int64_t> recent;
  for (const auto& [lesson, tallies] : topics_by_lesson | std::views::reverse) {
    const auto is_of_grid = [of_verbs](const auto& entry) { return entry.first.is_verb() == of_verbs; };
    if (recent.size() < lessons_for_weak_forms && std::ranges::any_of(tallies, is_of_grid)) recent.insert(lesson);
  }
  return recent;
}

TopicTallies Report::weakest_of_grid(bool of_verbs) const {
  std::map<latin::Topic, Tally> recent;
  for (const int64_t lesson : recent_lessons(of_verbs)) {
    for (const auto& [topic, tally] : topics_by_lesson.at(lesson)) {
      if (topic.is_verb() == of_verbs) recent[topic] += tally;
    }
  }
  TopicTallies weakest(recent.begin(), recent.end());
  std::erase_if(weakest, [](const auto& entry) { return entry.second.wrong + entry.second.hints == 0; });
  sort_weakest_first(weakest);
  weakest.resize(std::min(weakest.size(), weak_forms_of_a_grid));
  return weakest;
}

TopicTallies Report::weak() const {
  TopicTallies both = weakest_of_grid(false);
  std::ranges::copy(weakest_of_grid(true), std::back_inserter(both));
  sort_weakest_first(both);
  return both;
}

std::vector<latin::Topic> Report::weak_topics() const {
  std::vector<latin::Topic> weakest;
  for (const auto& [topic, tally] : weak()) weakest.push_back(topic);
  return weakest;
}

std::vector<Json> Report::options_behind_weak_forms(store::Database& database, const std::string& game) const {
  const std::vector<latin::Topic> weakest = weak_topics();
  const std::array recent = {recent_lessons(false), recent_lessons(true)};
  std::vector<Json> played;
  for (const auto& [key, missed] : setbacks_ | std::views::reverse) {
    const auto& [its_game, lesson, activity] = key;
    if (its_game != game || !recent.at(missed.begin()->is_verb() ? 1 : 0).contains(lesson)) continue;
    if (std::ranges::find_first_of(missed, weakest) == missed.end()) continue;
    if (const auto options = store::load_options(database, lesson, activity)) played.push_back(Json::parse(*options));
  }
  return played;
}

}  // namespace ludus::school
