#include "protocol/list_report.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/latin/forms/minor_parts.hpp"

namespace ludus {
namespace {

Json listed_words_json(std::span<const latin::ListedWord> words) {
  Json shown = Json::array();
  for (const latin::ListedWord& word : words) {
    shown.push_back({{"line", word.line},
                     {"source", word.source},
                     {"entry", word.entry},
                     {"part", latin::name_of(word.part)},
                     {"inflects", word.inflected && latin::has_paradigm(*word.inflected)},
                     {"meaning", word.meaning},
                     {"chapter", word.chapter.empty() ? Json() : Json(word.chapter)}});
  }
  return shown;
}

Json line_notes_json(std::span<const latin::LineNote> notes, bool with_suggestions) {
  Json shown = Json::array();
  for (const latin::LineNote& note : notes) {
    shown.push_back({{"line", note.line}, {"source", note.source}, {"text", note.text}, {"reason", note.reason}});
    if (with_suggestions) shown.back()["suggestion"] = note.suggestion ? correction_json(*note.suggestion) : Json();
  }
  return shown;
}

}  // namespace

Json role_names(std::span<const tables::Role> roles) {
  Json names = Json::array();
  for (const tables::Role role : roles) names.push_back(tables::name_of(role));
  return names;
}

Json report_on_columns(std::span<const tables::Column> columns, std::span<const tables::Role> roles) {
  Json shown = Json::array();
  for (const tables::Column& column : columns) {
    shown.push_back({{"role", tables::name_of(column.role)}, {"header", column.header}, {"samples", column.samples}});
  }
  return {{"columns", std::move(shown)}, {"roles", role_names(roles)}};
}

Json correction_json(const latin::Correction& correction) {
  Json shown{{"source", correction.source}, {"entry", correction.entry}};
  if (correction.meaning) shown["meaning"] = *correction.meaning;
  if (correction.chapter) shown["chapter"] = *correction.chapter;
  if (correction.part) shown["part"] = latin::name_of(*correction.part);
  return shown;
}

Json settings_json(const latin::VocabularySource& source) {
  Json corrections = Json::array();
  for (const latin::Correction& correction : source.corrections) corrections.push_back(correction_json(correction));
  return {{"columns", source.columns.empty() ? Json() : role_names(source.columns)},
          {"corrections", std::move(corrections)},
          {"macrons", source.may_drop_macrons ? "optional" : "ask"}};
}

Json summary_of_reading(const latin::VocabularyReading& reading) {
  std::map<latin::Part, std::set<std::string_view>> by_part;
  std::set<std::string_view> others;
  for (const latin::ListedWord& word : reading.words)
    (is_inflected(word.part) ? by_part[word.part] : others).insert(word.entry);
  const size_t nouns = by_part[latin::Part::noun].size();
  const size_t adjectives = by_part[latin::Part::adjective].size();
  const size_t verbs = by_part[latin::Part::verb].size();
  const auto shows_lengths = [](const latin::ListedWord& word) {
    return !word.inflected || word.inflected->shows_lengths;
  };
  return {{"entries", nouns + adjectives + verbs},
          {"nouns", nouns},
          {"adjectives", adjectives},
          {"verbs", verbs},
          {"others", others.size()},
          {"macrons", std::ranges::all_of(reading.words, shows_lengths)},
          {"chapters", reading.chapters}};
}

Json report_on_lines(const latin::VocabularySource& source, const latin::VocabularyReading& reading,
                     std::span<const tables::Role> roles) {
  Json report = report_on_columns(reading.columns, roles);
  report["text"] = source.text;
  report["settings"] = settings_json(source);
  report["problems"] = line_notes_json(reading.problems, true);
  report["skipped"] = line_notes_json(reading.skipped, false);
  report["notes"] = reading.notes;
  return report;
}

Json report_on_reading(const latin::VocabularySource& source, const latin::VocabularyReading& reading) {
  Json report = report_on_lines(source, reading, latin::vocabulary_roles());
  report.update(summary_of_reading(reading));
  report["words"] = listed_words_json(reading.words);
  return report;
}

}  // namespace ludus
