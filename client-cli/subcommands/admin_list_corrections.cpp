// The commands that mend single lines of a stored vocabulary. Its text stays as it was sent.

#include <fmt/format.h>

#include <map>
#include <set>

#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/lists.hpp"
#include "client-cli/teaching/class_text.hpp"
#include "client-cli/text/list_text.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

// A correction names a row by its text.
using CorrectionsBySource = std::map<std::string, Json>;

CorrectionsBySource corrections_of(const Json& list) {
  CorrectionsBySource corrections;
  for (const Json& correction : list.at("settings").at("corrections")) {
    corrections[text_of(correction, "source")] = correction;
  }
  return corrections;
}

std::string source_of_line(const Json& list, size_t line) {
  for (const char* field : {"words", "problems", "skipped"}) {
    for (const Json& item : list.at(field)) {
      if (item.at("line") == line) return item.at("source");
    }
  }
  throw std::invalid_argument(fmt::format("The list has no entry on line {}. The command show numbers them.", line));
}

// The part of a report that is about those rows.
Json narrowed_to(const Json& list, const CorrectionsBySource& rows) {
  Json narrowed;
  for (const char* field : {"words", "problems", "skipped"}) {
    narrowed[field] = Json::array();
    for (const Json& item : list.at(field)) {
      if (rows.contains(text_of(item, "source"))) narrowed[field].push_back(item);
    }
  }
  return narrowed;
}

// The server's report on the list with these corrections too.
Json send_corrected(const School& school, const char* method, const std::string& route, const Json& list,
                    const CorrectionsBySource& changes) {
  CorrectionsBySource all = corrections_of(list);
  for (const auto& [source, correction] : changes) all[source] = correction;
  Json body = list.at("settings");
  body["text"] = list.at("text");
  body["corrections"] = Json::array();
  for (const auto& [source, correction] : all) body["corrections"].push_back(correction);
  return school.send(method, route, body, "application/vnd.ludus.list+json");
}

void store_corrections(const School& school, const Json& list, const CorrectionsBySource& changes) {
  const Json stored = send_corrected(school, "PUT", list_route(school), list, changes);
  const Json changed = narrowed_to(stored, changes);
  Texts lines = teaching::describe_words(changed);
  append(lines, read_aloud(describe_skipped(changed)));
  append(lines, read_aloud(describe_remarks(changed)));
  lines.push_back(fmt::format("The list has {} to mend.", count_of(std::ssize(stored.at("problems")), "line")));
  school.show(stored, lines);
}

void mend_line(const School& school) {
  const Json list = school.send("GET", list_route(school));
  const ListArguments& typed = school.line().list;
  const std::string source = source_of_line(list, typed.lines.front());
  if (school.typed().value.empty()) throw std::invalid_argument("Give the entry. To drop the line, use leave-out.");
  // An earlier correction keeps its meaning and chapter, but its part of speech was that of another entry.
  Json correction = corrections_of(list)[source];
  correction["source"] = source;
  correction["entry"] = school.typed().value;
  correction.erase("part");
  for (const auto& [field, value] :
       {std::pair("meaning", typed.meaning), std::pair("chapter", typed.chapter), std::pair("part", typed.part)}) {
    if (!value.empty()) correction[field] = value;
  }
  const CorrectionsBySource change{{source, correction}};
  const Json faults =
      narrowed_to(send_corrected(school, "POST", "teacher/previews/vocabulary", list, change), change).at("problems");
  if (!faults.empty()) throw std::invalid_argument("Nothing was changed. " + explain_line(faults.front()));
  store_corrections(school, list, change);
}

void leave_out_lines(const School& school) {
  const Json list = school.send("GET", list_route(school));
  CorrectionsBySource changes;
  for (const size_t line : school.line().list.lines) {
    const std::string source = source_of_line(list, line);
    changes[source] = {{"source", source}, {"entry", ""}};
  }
  store_corrections(school, list, changes);
}

void confirm_suggestions(const School& school) {
  const Json list = school.send("GET", list_route(school));
  std::map<size_t, Json> suggestions;
  for (const Json& problem : list.at("problems")) {
    if (problem.at("suggestion").is_object()) suggestions[problem.at("line").get<size_t>()] = problem.at("suggestion");
  }
  const std::set<size_t> chosen(school.line().list.lines.begin(), school.line().list.lines.end());
  for (const size_t line : chosen) {
    if (!suggestions.contains(line)) throw std::invalid_argument(fmt::format("Line {} has no suggestion.", line));
  }
  CorrectionsBySource changes;
  for (const auto& [line, suggestion] : suggestions) {
    if (chosen.empty() || chosen.contains(line)) changes[text_of(suggestion, "source")] = suggestion;
  }
  changes.empty() ? school.show(list, {"The list has no suggestion."}) : store_corrections(school, list, changes);
}

}  // namespace

void add_list_corrections(const SchoolSubject& lists, CommandLine& line) {
  const auto add_lines = [&line](const SchoolAction& action, const char* about) {
    return action.command().add_option("LINE", line.list.lines, about)->check(CLI::Range(1, 1'000'000'000));
  };
  SchoolAction mend = lists.add("mend", "Say what one line is", mend_line).needs_list();
  add_lines(mend, "Its number, as show prints it")->required()->expected(1)->allow_extra_args(false);
  mend.needs("ENTRY", line.school.value, "The dictionary entry, in quotes")
      .option("--meaning", "TEXT", line.list.meaning, "Its meaning, in place of the line's")
      .option("--chapter", "NAME", line.list.chapter, "Its chapter, in place of the line's")
      .option("--part", "PART", line.list.part, "Its part of speech, such as adverb");
  add_lines(lists.add("leave-out", "Leave lines out of the games", leave_out_lines).needs_list(),
            "Their numbers, as show prints them")
      ->required();
  add_lines(lists.add("confirm", "Take the suggestions for lines that need mending", confirm_suggestions).needs_list(),
            "Their numbers; all if left out");
}

}  // namespace ludus::client
