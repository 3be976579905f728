#include "protocol/json_text.hpp"
#include "server/api/calendar.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/gradebook.hpp"
#include "server/api/school/gradebook_mistakes.hpp"
#include "server/api/school/shared.hpp"
#include "server/store/gradebook.hpp"

namespace ludus::api {
namespace {

constexpr int64_t most_mistakes_shown = 200;

Json shown_year(const Gradebook& book, int64_t number) {
  return {{"number", number}, {"name", book.year_names.at(number)}};
}

void append_gradebook_row(std::string& text, const Gradebook& book, const Gradebook::Row& row) {
  std::string marks = "{";
  for (size_t place = 0; place < row.marks.size(); ++place) {
    append_fields(marks, std::to_string(book.columns[place].assignment.id), row.marks[place]);
  }
  marks += '}';
  begin_item(text);
  append_fields(text += '{', "id", row.pupil->id, "name", row.pupil->name, "has_card", row.has_card, "marks",
                JsonText{marks}, "percent", row.mean_percent, "practice_days", row.practice_days);
  text += '}';
}

// There may be 80,000 marks, which are too many to make a Json of each.
std::string gradebook_as_json(const Gradebook& book) {
  const school::SchoolClass& school_class = *book.school_class;
  Json years = Json::array();
  for (const auto& [number, name] : book.year_names) years.push_back(shown_year(book, number));
  Json assignments = Json::array();
  for (const auto& [assignment, marks] : book.columns) {
    assignments.push_back(shown_assignment(assignment, school_class, marks));
  }
  std::string text = "{";
  append_fields(text, "class", object_of("id", school_class.id, "name", school_class.name), "year",
                shown_year(book, book.year), "years", years, "assignments", assignments);
  text += R"(,"pupils":[)";
  for (const Gradebook::Row& row : book.rows) append_gradebook_row(text, book, row);
  text += "]}\n";
  return text;
}

void get_gradebook(Context& context, Call& call) {
  call.responder.send_from_database([request = gradebook_request_in(context, call)](store::Database& db) {
    return net::HttpResponse{.body = gradebook_as_json(Gradebook(db, request))};
  });
}

Json shown_marked_work(store::Database& database, const school::SchoolClass& school_class, const store::Work& work,
                       WallTime now) {
  const store::AssignmentRow assignment = assignment_named(database, school_class.id, work.assignment);
  const auto mark = store::find_mark(database, work);
  Json mistakes = Json::array();
  for (const store::AttemptRow& row : store::load_latest_mistakes(database, work, most_mistakes_shown)) {
    mistakes.push_back(shown_mistake(row));
  }
  return {{"assignment", shown_assignment(assignment, school_class, store::load_marks(database, work.assignment))},
          {"pupil", {{"id", work.pupil}, {"name", school_class.name_of(work.pupil)}}},
          {"mark", shown_mark(mark, assignment, now)},
          {"done_at", mark && mark->done ? Json(format_time(*mark->done)) : Json()},
          {"mistakes", std::move(mistakes)}};
}

void get_marked_work(Context& context, Call& call) {
  const school::ClassPtr school_class = class_in(context, call);
  const store::Work work{number_in(call.parameters.at(1), "assignment"), school_class->pupil(call.parameter()).id};
  call.responder.send_from_database([school_class, work, now = context.runtime.wall_time()](store::Database& db) {
    return json_response(shown_marked_work(db, *school_class, work, now));
  });
}

}  // namespace

Routes gradebook_routes() {
  return {{"GET", "/api/v1/classes/{class}/gradebook", Access::teacher_of_class, get_gradebook},
          {"GET", "/api/v1/classes/{class}/gradebook/{assignment}/{pupil}", Access::teacher_of_class, get_marked_work}};
}

}  // namespace ludus::api
