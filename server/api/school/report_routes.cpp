#include <algorithm>

#include "common/latin/topic.hpp"
#include "server/api/calendar.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/shared.hpp"
#include "server/school/reports/report.hpp"
#include "server/school/syllabus/class_syllabus.hpp"

namespace ludus::api {
namespace {

using school::Report;
using school::Tally;

constexpr size_t commonest_shown = 15;
constexpr size_t words_shown = 40;

Json with_tally(Json object, const Tally& tally) {
  object.update({{"right", tally.right}, {"wrong", tally.wrong}, {"hints", tally.hints}});
  return object;
}

Json with_totals(Json object, const school::Totals& totals) {
  const std::optional<int64_t> median = totals.median_answer_ms();
  object["answers"] =
      median ? Json{{"right", totals.answers.right}, {"wrong", totals.answers.wrong}, {"median_ms", *median}} : Json();
  object["missed"] = totals.matches.missed;
  return with_tally(std::move(object), totals.matches);
}

// The highest `count` comes first, and each `game` keeps only so many.
Json commonest(Json list) {
  auto& entries = list.get_ref<Json::array_t&>();
  std::ranges::stable_sort(entries, std::greater(), [](const Json& one) { return one.at("count").get<int64_t>(); });
  std::map<std::string, size_t> shown;
  std::erase_if(entries, [&shown](const Json& one) { return ++shown[one.value("game", "")] > commonest_shown; });
  return list;
}

// The side is "row" or "column".
Json shown_headings(const std::vector<latin::Heading>& headings, const Json& cells, const char* side) {
  Json list = Json::array();
  for (const latin::Heading& heading : headings) {
    const bool is_tried = std::ranges::any_of(cells, [&](const Json& cell) { return cell.at(side) == heading.id; });
    if (is_tried || !heading.is_advanced) list.push_back({{"id", heading.id}, {"name", heading.name}});
  }
  return list;
}

Json shown_grid(const latin::TopicGrid& grid, const school::SkillTallies& tallies) {
  Json cells = Json::array();
  for (const auto& [skill, tally] : tallies) {
    const auto topic = latin::Topic::of_skill(skill);
    if (!topic || std::ranges::count(grid.rows, topic->row, &latin::Heading::id) == 0) continue;
    cells.push_back(with_tally({{"row", topic->row}, {"column", topic->column}}, tally));
  }
  return {{"rows", shown_headings(grid.rows, cells, "row")},
          {"columns", shown_headings(grid.columns, cells, "column")},
          {"cells", cells}};
}

Json grammar_in(const Report& report, latin::CaseOrder case_order) {
  Json fails = Json::array();
  for (const auto& [key, count] : report.fails)
    fails.push_back({{"game", key.first}, {"property", key.second}, {"count", count}});
  Json pairs = Json::array();
  for (const auto& [texts, match] : report.wrong_matches) {
    Json forms = Json::array();
    for (const auto& form : match.first.forms)
      forms.push_back({{"text", form.text}, {"reading", latin::name_of(latin::slot_of(form.tags))}});
    pairs.push_back({{"game", match.game},
                     {"forms", std::move(forms)},
                     {"fails", match.first.fails},
                     {"count", match.count},
                     {"pupils", match.pupils.size()}});
  }
  Json hints = Json::array();
  for (const auto& [key, count] : report.hints)
    hints.push_back({{"text", key.first}, {"entry", key.second}, {"count", count}});
  Json weak = Json::array();
  Json weakest = Json::array();
  for (const Report::WeakSkill& one : report.weak()) {
    weakest.push_back(with_tally({{"skill", one.skill}, {"name", one.name}, {"game", one.game}}, one.tally));
    if (const auto topic = latin::Topic::of_skill(one.skill)) {
      weak.push_back(with_tally({{"game", one.game}, {"cell", topic->id()}, {"name", one.name}}, one.tally));
    }
  }
  const auto skills = report.skills();
  return {{"totals", with_totals(Json::object(), report.totals)},
          {"nouns", shown_grid(latin::noun_grid(case_order), skills)},
          {"verbs", shown_grid(latin::verb_grid(), skills)},
          {"fails", commonest(std::move(fails))},
          {"pairs", commonest(std::move(pairs))},
          {"hints", commonest(std::move(hints))},
          {"weak", std::move(weak)},
          {"weakest", std::move(weakest)}};
}

Json missed_words_in(const Report& report) {
  Json words = Json::array();
  for (const school::AskedWord* word : report.words()) {
    if (word->tally.wrong == 0 || words.size() == words_shown) break;
    Json taken_for = Json::array();
    for (const auto& [text, is, count] : word->taken_for())
      taken_for.push_back({{"text", text}, {"is", is.empty() ? Json() : Json(is)}, {"count", count}});
    words.push_back({{"skill", word->skill},
                     {"entry", word->entry},
                     {"meaning", word->meaning},
                     {"right", word->tally.right},
                     {"wrong", word->tally.wrong},
                     {"pupils", word->missed_by.size()},
                     {"taken_for", std::move(taken_for)}});
  }
  return words;
}

Json activities_in(const Report& report, const school::SchoolClass& school_class) {
  Json activities = Json::array();
  for (const school::PlacedResult& result : report.results) {
    const store::ActivityRow& activity = result.activity;
    if (activities.empty() || activities.back().at("lesson") != activity.lesson ||
        activities.back().at("number") != activity.number) {
      activities.push_back({{"lesson", activity.lesson},
                            {"lesson_number", report.number_of(activity.lesson)},
                            {"number", activity.number},
                            {"game", activity.game},
                            {"title", activity.title},
                            {"score_unit", activity.score_unit},
                            {"started_at", format_time(activity.started)}});
    }
    activities.back()["results"].push_back({{"pupil", result.pupil},
                                            {"name", school_class.name_of(result.pupil)},
                                            {"rank", value_or_null(result.rank)},
                                            {"score", result.score},
                                            {"usual_score", result.usual_score},
                                            {"outcome", result.outcome},
                                            {"play_ms", result.play_time.count()}});
  }
  return activities;
}

Json homework_in(const Report& report) {
  const auto shown_time = [](std::optional<WallTime> time) { return time ? Json(format_time(*time)) : Json(); };
  Json homework = Json::array();
  for (const store::SetWork& work : report.homework) {
    homework.push_back({{"id", work.id},
                        {"title", work.title},
                        {"due", shown_time(work.due)},
                        {"worked_at", shown_time(work.worked)},
                        {"pupils", work.pupils},
                        {"right", work.right},
                        {"wrong", work.wrong}});
  }
  return homework;
}

Json shown_report(Report report, const school::SchoolClass& school_class, const store::Scope& scope) {
  Json pupils = Json::array();
  for (const school::Pupil& pupil : school_class.pupils) {
    if (!report.by_pupil.contains(pupil.id)) continue;
    pupils.push_back(with_totals({{"id", pupil.id}, {"name", pupil.name}, {"games", report.games_by_pupil[pupil.id]}},
                                 report.by_pupil[pupil.id]));
  }
  Json lessons = Json::array();
  for (const store::HeldLesson& lesson : report.lessons) {
    lessons.push_back(with_totals({{"id", lesson.id},
                                   {"number", lesson.number},
                                   {"started_at", format_time(lesson.started)},
                                   {"pupils", lesson.pupils.size()}},
                                  report.by_lesson[lesson.id]));
  }
  Json shown = grammar_in(report, school::case_order_of(school_class));
  shown.update(
      {{"class", {{"id", school_class.id}, {"name", school_class.name}}},
       {"lesson", value_or_null(scope.lesson)},
       {"lesson_number", scope.lesson ? Json(report.number_of(*scope.lesson)) : Json()},
       {"assignment", value_or_null(scope.assignment)},
       {"pupil", scope.pupil ? Json{{"id", *scope.pupil}, {"name", school_class.name_of(*scope.pupil)}} : Json()},
       {"words", missed_words_in(report)},
       {"pupils", std::move(pupils)},
       {"lessons", std::move(lessons)},
       {"homework", homework_in(report)},
       {"activities", scope.lesson || scope.pupil ? activities_in(report, school_class) : Json::array()}});
  return shown;
}

void get_report(Context& context, Call& call) {
  const school::ClassPtr school_class = class_in(context, call);
  call.responder.send_from_database([school_class, scope = scope_in(*school_class, call.query)](store::Database& db) {
    return json_response(shown_report(Report(db, scope), *school_class, scope));
  });
}

}  // namespace

Routes report_routes() { return {{"GET", "/api/v1/classes/{class}/report", Access::teacher_of_class, get_report}}; }

}  // namespace ludus::api
