#include "client-cli/text/list_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

// The items of a field that the report may lack.
const Json& items_in(const Json& report, const char* field) {
  static const Json none = Json::array();
  return report.contains(field) ? report.at(field) : none;
}

bool has_suggestion(const Json& note) { return note.contains("suggestion") && note.at("suggestion").is_object(); }

bool is_next_chapter(const std::string& before, const std::string& after) {
  const int64_t number = parse_integer(after).value_or(0);
  return number > 0 && before == std::to_string(number - 1);
}

// The report's lines or sentences of one kind, if it has any.
Texts report_section(const Json& report, const char* field, const std::string& heading) {
  if (items_in(report, field).empty()) return {};
  Texts section{"", "# " + heading};
  for (const Json& entry : report.at(field)) {
    section.push_back(entry.is_string() ? entry.get<std::string>()
                                        : fmt::format("Line {}, \"{}\": {}", entry.value("line", 0),
                                                      entry.value("text", ""), explain_line(entry)));
  }
  return section;
}

}  // namespace

std::string describe_chapters(const Json& names) {
  if (names.empty()) return "";
  const auto all = names.get<Texts>();
  Texts runs;
  for (size_t first = 0; first < all.size();) {
    size_t last = first;
    while (last + 1 < all.size() && is_next_chapter(all[last], all[last + 1])) ++last;
    const bool is_run = last - first >= 2;
    runs.push_back(is_run ? all[first] + " to " + all[last] : all[first]);
    first = (is_run ? last : first) + 1;
  }
  const bool is_one = all.size() == 1 && all.front().find(" to ") == std::string::npos;
  return (is_one ? "chapter " : "chapters ") + list_of(runs);
}

std::string describe_vocabulary(const Json& vocabulary) {
  Texts counts{count_of(vocabulary.value("nouns", 0), "noun"), count_of(vocabulary.value("adjectives", 0), "adjective"),
               count_of(vocabulary.value("verbs", 0), "verb")};
  if (const int others = vocabulary.value("others", 0); others > 0) counts.push_back(count_of(others, "other word"));
  const std::string chapters = describe_chapters(items_in(vocabulary, "chapters"));
  return fmt::format("{}, {} macrons{}", list_of(counts), vocabulary.value("macrons", false) ? "with" : "without",
                     chapters.empty() ? "" : ", in " + chapters);
}

std::string explain_line(const Json& note) {
  std::string reason = note.value("reason", "");
  if (!has_suggestion(note)) return reason;
  const Json& suggestion = note.at("suggestion");
  const std::string entry = suggestion.value("entry", "");
  if (entry.empty()) return reason + " Suggestion: leave it out.";
  const std::string part = suggestion.value("part", "");
  const std::string meaning = suggestion.value("meaning", "");
  return fmt::format("{} Suggestion: {}{}{}", reason, part.empty() ? "" : part + ": ", entry,
                     meaning.empty() ? "" : ": " + meaning);
}

Texts describe_remarks(const Json& report) {
  Texts paragraphs = report_section(report, "problems", "Lines that are left out until they are mended");
  append(paragraphs, report_section(report, "lacks", "Where the games need more words"));
  append(paragraphs, report_section(report, "notes", "Notes"));
  return paragraphs;
}

Texts describe_skipped(const Json& report) {
  return report_section(report, "skipped", "Lines with no word for the games");
}

Texts describe_columns(const Json& report) {
  Texts sentences;
  for (const Json& column : items_in(report, "columns")) {
    const std::string header = column.value("header", "");
    const Json& samples = column.at("samples");
    sentences.push_back(fmt::format("Column {}{}: {}{}.", sentences.size() + 1,
                                    header.empty() ? "" : ", headed \"" + header + '"', column.value("role", ""),
                                    samples.empty() ? "" : ", such as \"" + samples.front().get<std::string>() + '"'));
  }
  return sentences;
}

std::string roles_used(const Json& report) {
  Texts roles;
  for (const Json& column : items_in(report, "columns")) roles.push_back(column.value("role", ""));
  while (roles.size() > 1 && roles.back() == "ignored") roles.pop_back();
  return fmt::format("{}", fmt::join(roles, ","));
}

Texts describe_choices(const Json& report, std::string_view columns_flag, std::string_view confirm_flag) {
  Texts sentences = describe_columns(report);
  if (sentences.size() > 1) {
    sentences.push_back(fmt::format("That is {}{}. To change it, give each column one of {}.", columns_flag,
                                    roles_used(report), list_of(items_in(report, "roles").get<Texts>(), "or")));
  }
  if (const int64_t count = count_suggestions(report); count > 0) {
    sentences.push_back(fmt::format("To take the {}, add {}.",
                                    count == 1 ? "suggestion" : count_of(count, "suggestion"), confirm_flag));
  }
  return sentences;
}

int64_t count_suggestions(const Json& report) {
  const Json& problems = items_in(report, "problems");
  return std::count_if(problems.begin(), problems.end(), has_suggestion);
}

}  // namespace ludus::client
