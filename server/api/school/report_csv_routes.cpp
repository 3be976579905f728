#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/latin/topic.hpp"
#include "common/text/csv.hpp"
#include "server/api/calendar.hpp"
#include "server/api/routes.hpp"
#include "server/api/school/gradebook_csv.hpp"
#include "server/api/school/shared.hpp"
#include "server/school/reports/report.hpp"
#include "server/school/syllabus/class_syllabus.hpp"

namespace ludus::api {
namespace {

struct Sheet {
  store::Database& database;
  const school::SchoolClass& school_class;
  const store::Scope& scope;
  school::Report report;
  CsvWriter csv;
};

// The local time in a form that spreadsheets read as one.
std::string spreadsheet_time(WallTime time) {
  constexpr size_t date_length = 10;
  constexpr size_t length_without_offset = 19;
  return format_time(time).substr(0, length_without_offset).replace(date_length, 1, " ");
}

void write_mistakes(Sheet& sheet) {
  constexpr size_t most_forms = 3;
  std::vector<CsvWriter::Cell> head{"Time", "Lesson", "Pupil", "Game", "Kind", "Fails in"};
  for (size_t form = 1; form <= most_forms; ++form) {
    for (const char* part : {"Form", "Entry", "Reading", "Topic"}) head.emplace_back(fmt::format("{} {}", part, form));
  }
  const size_t end_of_forms = head.size();
  head.insert(head.end(), {"Question", "Asked", "Word", "Expected", "Given", "Which is", "Homework"});
  sheet.csv.add_row(head);
  store::read_attempts(sheet.database, sheet.scope, [&](const store::AttemptRow& row) {
    if (row.kind == "right") return;
    const games::Attempt attempt = school::attempt_in(row);
    std::vector<CsvWriter::Cell> cells{spreadsheet_time(row.at),
                                       row.lesson == 0 ? CsvWriter::Cell() : sheet.report.number_of(row.lesson),
                                       name_cell(sheet.school_class.name_of(row.pupil)),
                                       row.game,
                                       row.kind,
                                       fmt::format("{}", fmt::join(attempt.fails, ", "))};
    for (const auto& form : attempt.forms) {
      const latin::Slot slot = latin::slot_of(form.tags);
      const auto topic = latin::Topic::parse(latin::Topic{latin::row_of(slot), form.column}.id());
      cells.insert(cells.end(), {form.text, form.entry, latin::name_of(slot), topic ? topic->name() : ""});
    }
    cells.resize(end_of_forms);
    const games::Attempt::Answer answer = attempt.answer.value_or(games::Attempt::Answer());
    cells.insert(cells.end(), {answer.kind, answer.prompt, answer.entry, answer.expected, answer.given,
                               answer.taken_for, sheet.report.title_of(row.assignment)});
    sheet.csv.add_row(cells);
  });
}

void write_grammar(Sheet& sheet) {
  sheet.csv.add_row({"Form", "Kind of word", "Right", "Wrong", "Hints"});
  const auto tallies = sheet.report.skills();
  const latin::CaseOrder case_order = school::case_order_of(sheet.school_class);
  for (const latin::TopicGrid* grid : {&latin::noun_grid(case_order), &latin::verb_grid()}) {
    for (const latin::Heading& row : grid->rows) {
      for (const latin::Heading& column : grid->columns) {
        const auto found = tallies.find(latin::Topic{row.id, column.id}.skill());
        if (found == tallies.end()) continue;
        sheet.csv.add_row({row.name, column.name, found->second.right, found->second.wrong, found->second.hints});
      }
    }
  }
}

void write_words(Sheet& sheet) {
  std::vector<CsvWriter::Cell> head{"Word", "Meaning", "Right", "Wrong", "Pupils who missed it"};
  for (size_t place = 1; place <= school::AskedWord::wrong_answers_shown; ++place) {
    for (const char* part : {"Taken for", "Which is", "Times"}) head.emplace_back(fmt::format("{} {}", part, place));
  }
  sheet.csv.add_row(head);
  for (const school::AskedWord* word : sheet.report.words()) {
    std::vector<CsvWriter::Cell> cells{word->entry, word->meaning, word->tally.right, word->tally.wrong,
                                       std::ssize(word->missed_by)};
    for (const auto& [text, is, count] : word->taken_for()) cells.insert(cells.end(), {text, is, count});
    cells.resize(head.size());
    sheet.csv.add_row(cells);
  }
}

// An overlooked match is a try, and a hint is none. Unlike a mark, this takes a match after a hint as right.
std::optional<int64_t> percent_right_in(const school::Totals& totals) {
  const int64_t right = totals.matches.right + totals.answers.right;
  const int64_t tries = right + totals.matches.wrong + totals.matches.missed + totals.answers.wrong;
  return tries == 0 ? std::nullopt : std::optional((200 * right + tries) / (2 * tries));
}

void write_pupils(Sheet& sheet) {
  sheet.csv.add_row({"Pupil", "Games", "Right", "Wrong", "Hints", "Missed", "Right answers", "Wrong answers",
                     "Median ms an answer", "% right"});
  for (const school::Pupil& pupil : sheet.school_class.pupils) {
    if (pupil.id != sheet.scope.pupil.value_or(pupil.id)) continue;
    const school::Totals& totals = sheet.report.by_pupil[pupil.id];
    const auto& [right, wrong, hints, missed] = totals.matches;
    sheet.csv.add_row({name_cell(pupil.name), sheet.report.games_by_pupil[pupil.id], right, wrong, hints, missed,
                       totals.answers.right, totals.answers.wrong, cell_or_blank(totals.median_answer_ms()),
                       cell_or_blank(percent_right_in(totals))});
  }
}

void write_scores(Sheet& sheet) {
  sheet.csv.add_row({"Time", "Lesson", "Activity", "Game", "Pupil", "Score", "Unit", "Outcome", "Seconds", "Place"});
  for (const school::PlacedResult& result : sheet.report.results) {
    const store::ActivityRow& activity = result.activity;
    sheet.csv.add_row({spreadsheet_time(activity.started), sheet.report.number_of(activity.lesson), activity.number,
                       activity.title, name_cell(sheet.school_class.name_of(result.pupil)), result.score,
                       activity.score_unit, result.outcome,
                       std::chrono::floor<std::chrono::seconds>(result.play_time).count(), cell_or_blank(result.rank)});
  }
}

net::HttpResponse csv_response(const CsvWriter& csv, const std::string& table) {
  return {.body = csv.text(),
          .content_type = "text/csv; charset=utf-8",
          .headers = {{"Content-Disposition", fmt::format("attachment; filename=\"{}.csv\"", table)}}};
}

void get_report_csv(Context& context, Call& call) {
  static const std::map<std::string, void (*)(Sheet&)> writers = {{"mistakes", write_mistakes},
                                                                  {"words", write_words},
                                                                  {"grammar", write_grammar},
                                                                  {"pupils", write_pupils},
                                                                  {"results", write_scores}};
  const school::ClassPtr school_class = class_in(context, call);
  const std::string table = call.query_or("table", "mistakes");
  const std::string separator = call.query_or("separator", "comma");
  if (!writers.contains(table) && table != "gradebook")
    throw Refusal("bad_request", "The table must be mistakes, words, grammar, pupils, results or gradebook.");
  if (separator != "comma" && separator != "semicolon")
    throw Refusal("bad_request", "The separator must be comma or semicolon.");

  const CsvWriter empty(separator == "comma" ? ',' : ';');
  const store::Scope scope = scope_in(*school_class, call.query);
  if (table == "gradebook") {
    call.responder.send_from_database([=, request = gradebook_request_in(context, call)](store::Database& db) {
      CsvWriter csv = empty;
      write_gradebook(csv, Gradebook(db, request), scope.pupil);
      return csv_response(csv, table);
    });
    return;
  }
  call.responder.send_from_database([=](store::Database& db) {
    Sheet sheet{db, *school_class, scope, school::Report(db, scope), empty};
    writers.at(table)(sheet);
    return csv_response(sheet.csv, table);
  });
}

}  // namespace

Routes report_csv_routes() {
  return {{"GET", "/api/v1/classes/{class}/report.csv", Access::teacher_of_class, get_report_csv}};
}

}  // namespace ludus::api
