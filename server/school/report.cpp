#include "server/school/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "protocol/refusal.hpp"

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

TopicTallies weakest_of_grid(const Report& report, bool of_verbs) {
  std::map<latin::Topic, Tally> recent;
  size_t lessons = 0;
  for (const auto& [lesson, topics] : report.topics_by_lesson | std::views::reverse) {
    bool has_any = false;
    for (const auto& [topic, tally] : topics) {
      if (topic.is_verb() != of_verbs) continue;
      recent[topic] += tally;
      has_any = true;
    }
    if (has_any && ++lessons == lessons_for_weak_forms) break;
  }
  TopicTallies weakest(recent.begin(), recent.end());
  std::erase_if(weakest, [](const auto& entry) { return entry.second.wrong + entry.second.hints == 0; });
  sort_weakest_first(weakest);
  weakest.resize(std::min(weakest.size(), weak_forms_of_a_grid));
  return weakest;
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
    throw Refusal("not_found", fmt::format("The class had no lesson {}.", *scope.lesson));
  }
  for (store::HeldLesson& lesson : lessons) {
    std::erase_if(lesson.pupils, [&scope](const std::string& pupil) { return pupil != scope.pupil.value_or(pupil); });
    if (lesson.id != scope.lesson.value_or(lesson.id)) continue;
    for (const std::string& pupil : lesson.pupils) by_pupil[pupil];
  }
  if (scope.pupil) std::erase_if(lessons, [](const store::HeldLesson& lesson) { return lesson.pupils.empty(); });

  store::read_attempts(database, {scope.class_id, std::nullopt, scope.pupil}, [&](const store::AttemptRow& row) {
    by_lesson[row.lesson].count(row.kind);
    if (row.lesson == scope.lesson.value_or(row.lesson)) add(row);
  });
  std::set<std::tuple<int64_t, int64_t, std::string>> seen;
  for (store::LessonResult& result : store::load_results(database, scope)) {
    if (!seen.emplace(result.activity.lesson, result.activity.number, result.pupil).second) continue;
    ++games_by_pupil[result.pupil];
    results.push_back(std::move(result));
  }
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

TopicTallies Report::weak() const {
  TopicTallies both = weakest_of_grid(*this, false);
  std::ranges::copy(weakest_of_grid(*this, true), std::back_inserter(both));
  sort_weakest_first(both);
  return both;
}

std::vector<latin::Topic> Report::weak_topics() const {
  std::vector<latin::Topic> weakest;
  for (const auto& [topic, tally] : weak()) weakest.push_back(topic);
  return weakest;
}

}  // namespace ludus::school
