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

Json with_tally(Json object, const Tally& tally) {
  object.update({{"right", tally.right}, {"wrong", tally.wrong}, {"hints", tally.hints}});
  return object;
}

Json with_whole_tally(Json object, const Tally& tally) {
  object["missed"] = tally.missed;
  return with_tally(std::move(object), tally);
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
  for (const auto& [skill, game, tally] : report.weak()) {
    if (const auto topic = latin::Topic::of_skill(skill)) {
      weak.push_back(with_tally({{"game", game}, {"cell", topic->id()}, {"name", topic->name()}}, tally));
    }
  }
  const auto skills = report.skills();
  return {{"totals", with_whole_tally(Json::object(), report.totals)},
          {"nouns", shown_grid(latin::noun_grid(case_order), skills)},
          {"verbs", shown_grid(latin::verb_grid(), skills)},
          {"fails", commonest(std::move(fails))},
          {"pairs", commonest(std::move(pairs))},
          {"hints", commonest(std::move(hints))},
          {"weak", std::move(weak)}};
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

Json shown_report(Report report, const school::SchoolClass& school_class, const store::Scope& scope) {
  Json pupils = Json::array();
  for (const school::Pupil& pupil : school_class.pupils) {
    if (!report.by_pupil.contains(pupil.id)) continue;
    pupils.push_back(
        with_whole_tally({{"id", pupil.id}, {"name", pupil.name}, {"games", report.games_by_pupil[pupil.id]}},
                         report.by_pupil[pupil.id]));
  }
  Json lessons = Json::array();
  for (const store::HeldLesson& lesson : report.lessons) {
    lessons.push_back(with_whole_tally({{"id", lesson.id},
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
       {"pupil", scope.pupil ? Json{{"id", *scope.pupil}, {"name", school_class.name_of(*scope.pupil)}} : Json()},
       {"pupils", std::move(pupils)},
       {"lessons", std::move(lessons)},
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
