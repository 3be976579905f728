#include "client-cli/teaching/report_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/teaching/answers.hpp"
#include "client-cli/text/dates.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::teaching {
namespace {

int64_t tries_in(const Json& tally) { return tally.at("right").get<int64_t>() + tally.at("wrong").get<int64_t>(); }

// "3/12 ?2": three of twelve were wrong, and there were two hints.
std::string cell_text(const Json& grid, const Json& row, const Json& column) {
  for (const Json& cell : grid.at("cells")) {
    if (cell.at("row") != row.at("id") || cell.at("column") != column.at("id")) continue;
    return fmt::format("{}/{}{}", text_of(cell, "wrong"), tries_in(cell),
                       cell.at("hints") == 0 ? "" : " ?" + text_of(cell, "hints"));
  }
  return "-";
}

std::string abbreviation_of(const std::string& word) {
  if (word == "declension") return "decl.";
  if (word == "conjugation") return "conj.";
  return word == "adjectives" ? "adj." : word;
}

// A column's name is cut to "3rd" over "decl.", so that seven fit a line.
Texts table_of_columns(const Json& grid, std::span<const Json> columns) {
  std::vector<Texts> rows{{""}, {""}};
  for (const Json& column : columns) {
    const Texts words = words_of(text_of(column, "name"));
    rows[0].push_back(words.empty() ? "" : words.front());
    rows[1].push_back(words.size() < 2 ? "" : abbreviation_of(words.back()));
  }
  for (const Json& row : grid.at("rows")) {
    rows.push_back({text_of(row, "name")});
    for (const Json& column : columns) rows.back().push_back(cell_text(grid, row, column));
  }
  return tabulate(rows, std::string(rows.front().size(), 'l'));
}

// The columns that do not fit a line make a second table.
Texts grid_table(const Json& grid) {
  constexpr size_t columns_in_a_line = 7;
  if (grid.at("cells").empty()) return {};
  const std::span<const Json> columns = grid.at("columns").get_ref<const Json::array_t&>();
  Texts lines = table_of_columns(grid, columns.first(std::min(columns.size(), columns_in_a_line)));
  if (columns.size() <= columns_in_a_line) return lines;
  lines.emplace_back();
  append(lines, table_of_columns(grid, columns.subspan(columns_in_a_line)));
  return lines;
}

Texts describe_weak_forms(const Json& report) {
  Texts lines;
  for (const Json& weak : report.at("weak")) {
    lines.push_back(fmt::format("{}: {} of {} wrong, {} ({}, {})", text_of(weak, "name"), text_of(weak, "wrong"),
                                tries_in(weak), count_of(weak.at("hints"), "hint"), text_of(weak, "game"),
                                text_of(weak, "cell")));
  }
  return lines;
}

Texts describe_weak_words(const Json& report) {
  Texts lines;
  for (const Json& word : report.at("words")) {
    lines.push_back(fmt::format("{} ({}): {} of {} wrong, by {}", text_of(word, "entry"), text_of(word, "meaning"),
                                text_of(word, "wrong"), tries_in(word), count_of(word.at("pupils"), "pupil")));
    Texts mistakes;
    for (const Json& mistake : word.at("taken_for")) {
      mistakes.push_back(fmt::format("\"{}\" ({})", text_of(mistake, "text"), count_of(mistake.at("count"), "time")));
    }
    if (!mistakes.empty()) lines.push_back("    taken for " + list_of(mistakes));
  }
  return lines;
}

Texts describe_pairs(const Json& report) {
  Texts lines;
  for (const Json& pair : report.at("pairs")) {
    Texts forms;
    Texts readings;
    for (const Json& form : pair.at("forms")) {
      forms.push_back(text_of(form, "text"));
      readings.push_back(fmt::format("    {}: {}", forms.back(), text_of(form, "reading")));
    }
    lines.push_back(fmt::format("{}: {}, by {}; wrong in {}", fmt::join(forms, " + "),
                                count_of(pair.at("count"), "time"), count_of(pair.at("pupils"), "pupil"),
                                list_of(pair.at("fails").get<Texts>())));
    append(lines, readings);
  }
  return lines;
}

struct Column {
  const char* field;
  const char* title;
  char alignment = 'r';
};

Texts table_of(const Json& items, const std::vector<Column>& columns) {
  Texts titles;
  std::string alignment;
  std::vector<Texts> rows(items.size());
  for (const Column& column : columns) {
    titles.emplace_back(column.title);
    alignment += column.alignment;
    for (size_t i = 0; i < rows.size(); ++i) {
      const std::string text = text_of(items[i], column.field);
      rows[i].push_back(std::string_view(column.field) == "started_at" ? date_and_time(text) : text);
    }
  }
  return titled_table(titles, rows, alignment);
}

bool has_answers(const Json& totals) { return !totals.at("answers").is_null(); }

// A class that has played only Verba is spared the zeros of the other games.
bool tells_of_matches(const Json& totals) {
  return !has_answers(totals) || tries_in(totals) > 0 || totals.at("hints") != 0 || totals.at("missed") != 0;
}

std::string median_seconds(const Json& answers) {
  return fmt::format("{:.1f}", answers.at("median_ms").get<double>() / 1000);
}

Texts totals_table(Json items, std::vector<Column> columns, const Json& totals) {
  if (tells_of_matches(totals)) {
    columns.insert(columns.end(),
                   {{"right", "Right"}, {"wrong", "Wrong"}, {"hints", "Hints"}, {"missed", "Wrong claims"}});
  }
  if (has_answers(totals)) columns.insert(columns.end(), {{"known", "Answers"}, {"seconds", "Seconds"}});
  for (Json& item : items) {
    const Json answers = item.at("answers");
    item["known"] = answers.is_null() ? "" : fmt::format("{} of {}", text_of(answers, "right"), tries_in(answers));
    item["seconds"] = answers.is_null() ? "" : median_seconds(answers);
  }
  return table_of(items, columns);
}

Texts describe_activity(const Json& activity) {
  std::vector<Texts> rows;
  for (const Json& result : activity.at("results")) {
    const std::string outcome = text_of(result, "outcome");
    std::string remark = outcome == "gave_up" ? "gave up" : "was stopped";
    if (outcome == "timed_out") remark = "ran out of time";
    if (outcome == "finished") remark.clear();
    if (result.at("usual_score") != result.at("score") && !result.at("usual_score").is_null()) {
      remark += fmt::format("{}placed with {}, at the usual clock", remark.empty() ? "" : "; ",
                            text_of(result, "usual_score"));
    }
    rows.push_back({text_of(result, "rank"), text_of(result, "name"), text_of(result, "score"),
                    stopwatch_text(std::chrono::milliseconds(result.at("play_ms").get<int64_t>())), remark});
  }
  return section(
      fmt::format("Lesson {}, activity {}: {}", text_of(activity, "lesson_number"), text_of(activity, "number"),
                  text_of(activity, "title")),
      titled_table({"Place", "Pupil", capitalise(text_of(activity, "score_unit")), "Time", ""}, rows, "rlrrl"));
}

Texts report_heading(const Json& report) {
  const Json& totals = report.at("totals");
  const std::string lesson = text_of(report, "lesson_number");
  Texts lines{fmt::format("Report on {}{}, {}",
                          report.at("pupil").is_null() ? "" : text_of(report.at("pupil"), "name") + " of ",
                          text_of(report.at("class"), "name"), lesson.empty() ? "all lessons" : "lesson " + lesson)};
  if (tells_of_matches(totals)) {
    lines.push_back(fmt::format("Latin matches: {} right and {} wrong, with {} and {}.", text_of(totals, "right"),
                                text_of(totals, "wrong"), count_of(totals.at("hints"), "hint"),
                                count_of(totals.at("missed"), "wrong claim")));
  }
  if (has_answers(totals)) {
    const Json& answers = totals.at("answers");
    lines.push_back(fmt::format("Answers at the first try: {} right and {} wrong, in a median of {} seconds.",
                                text_of(answers, "right"), text_of(answers, "wrong"), median_seconds(answers)));
  }
  return lines;
}

}  // namespace

Texts describe_report(const Json& report) {
  const std::string legend = " (wrong/all, and ?hints)";
  Texts lines = report_heading(report);
  const auto add = [&lines](const std::string& heading, const Texts& part) { append(lines, section(heading, part)); };
  add("Weak words", describe_weak_words(report));
  add("Weak forms", describe_weak_forms(report));
  add("Case by declension" + legend, grid_table(report.at("nouns")));
  add("Tense and voice by conjugation" + legend, grid_table(report.at("verbs")));
  add("What made a match or an answer wrong",
      table_of(report.at("fails"), {{"game", "Game", 'l'}, {"property", "Property", 'l'}, {"count", "Times"}}));
  add("The commonest wrong matches", describe_pairs(report));
  add("The forms most asked about",
      table_of(report.at("hints"), {{"text", "Form", 'l'}, {"count", "Hints"}, {"entry", "Entry", 'l'}}));
  if (report.at("pupil").is_null()) {
    add("Pupils", totals_table(report.at("pupils"), {{"name", "Pupil", 'l'}, {"games", "Games"}}, report.at("totals")));
  }
  add("Lessons",
      totals_table(report.at("lessons"), {{"number", "Lesson"}, {"started_at", "Started", 'l'}, {"pupils", "Pupils"}},
                   report.at("totals")));
  for (const Json& activity : report.value("activities", Json::array())) append(lines, describe_activity(activity));
  return lines;
}

}  // namespace ludus::client::teaching
