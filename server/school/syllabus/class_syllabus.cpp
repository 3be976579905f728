#include "server/school/syllabus/class_syllabus.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/latin/topic.hpp"
#include "common/text/ascii.hpp"
#include "server/games/chapters.hpp"

namespace ludus::school {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ChosenList, id, owner, words)

namespace {

ClassSyllabus read_syllabus(Json object) {
  const Fields fields = Fields::of_options(object);
  ClassSyllabus read{.vocabulary = trim(fields.text("vocabulary").value_or("")),
                     .chapters = games::read_chapters(fields, "chapters").value_or(std::vector<std::string>())};
  object.erase("vocabulary");
  object.erase("chapters");
  read.grammar = games::syllabus_table().read(object);
  return read;
}

void require_known_keys(const Json& change) {
  const std::vector<games::OptionDescription> rows = games::syllabus_table().descriptions();
  std::vector<std::string_view> names{"vocabulary", "chapters"};
  names.reserve(names.size() + rows.size());
  for (const games::OptionDescription& row : rows) names.emplace_back(row.name);
  Fields::of_options(change).allow_only(names);
}

template <class Value, class Name>
std::string listed_as(const std::vector<Value>& values, const Name& name) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const Value& value : values) names.emplace_back(name(value));
  return list_of(names);
}

template <class Feature>
std::string listed_features(const std::vector<Feature>& features) {
  return listed_as(features, [](Feature feature) { return latin::name_of(feature); });
}

template <class Value, class Name>
std::string numbered_kinds(std::string_view noun, const std::vector<Value>& values, size_t all, const Name& name) {
  if (values.size() == all) return fmt::format("all {}s", noun);
  return fmt::format("{}{} {}", noun, values.size() == 1 ? "" : "s", listed_as(values, name));
}

std::string summary_of_nouns(const latin::Syllabus& grammar, latin::CaseOrder order) {
  if (grammar.cases.empty() || grammar.numbers.empty() || grammar.declensions.empty()) return "none yet";
  std::vector<latin::Case> cases = grammar.cases;
  const std::span<const latin::Case> in_order = latin::cases_in(order);
  std::ranges::sort(cases, {}, [in_order](latin::Case one) { return std::ranges::find(in_order, one); });
  return fmt::format("{}; {}; {}", listed_features(cases), listed_features(grammar.numbers),
                     numbered_kinds("declension", grammar.declensions, latin::Syllabus().declensions.size(),
                                    [](int declension) { return std::to_string(declension); }));
}

std::string summary_of_verbs(const latin::Syllabus& grammar) {
  if (grammar.tenses.empty() || grammar.moods.empty() || grammar.voices.empty() || grammar.numbers.empty() ||
      grammar.conjugations.empty()) {
    return "none yet";
  }
  std::vector<std::string> parts{listed_features(grammar.tenses), listed_features(grammar.moods),
                                 listed_features(grammar.voices)};
  if (grammar.persons != latin::Syllabus().persons) {
    parts.push_back(grammar.persons.empty() ? "no person" : listed_as(grammar.persons, latin::name_of_person));
  }
  if (grammar.numbers.size() == 1) parts.push_back(listed_features(grammar.numbers));
  parts.push_back(numbered_kinds("conjugation", grammar.conjugations, latin::conjugation_names.size(),
                                 [](size_t place) { return latin::conjugation_names.at(place); }));
  return fmt::format("{}", fmt::join(parts, "; "));
}

bool has_option(const games::Description& game, std::string_view name) {
  return std::ranges::count(game.options, name, &games::OptionDescription::name) > 0;
}

}  // namespace

std::string ClassSyllabus::to_text() const {
  Json json = to_json();
  json["list"] = list;
  return ludus::to_text(json);
}

Json ClassSyllabus::to_json() const {
  Json json = games::syllabus_table().write(grammar);
  json.update({{"vocabulary", games::null_if_empty(vocabulary)}, {"chapters", chapters}});
  return json;
}

ClassSyllabus ClassSyllabus::changed_by(const Json& change) const {
  require_known_keys(change);
  Json merged = to_json();
  merged.update(change);
  ClassSyllabus changed = read_syllabus(std::move(merged));
  changed.list = list;
  if (!is_on(changed.vocabulary) && !change.contains("chapters")) changed.chapters.clear();
  return changed;
}

bool ClassSyllabus::is_on(std::string_view list_name) const { return fold(trim(list_name)) == fold(vocabulary); }

std::vector<std::string> ClassSyllabus::summary(latin::CaseOrder order) const {
  std::vector<std::string> lines{fmt::format("Words: {}, {}", vocabulary.empty() ? "the built-in list" : vocabulary,
                                             chapters.empty() ? "all of it" : games::describe_chapters(chapters)),
                                 "Nouns: " + summary_of_nouns(grammar, order), "Verbs: " + summary_of_verbs(grammar)};
  std::vector<std::string> others;
  others.reserve(grammar.degrees.size() + 3);
  for (const latin::Degree degree : grammar.degrees) others.push_back(fmt::format("{}s", latin::name_of(degree)));
  if (grammar.adverbs) others.emplace_back("adverbs from adjectives");
  if (grammar.pronouns) others.emplace_back("pronouns");
  if (grammar.deponents) others.emplace_back("deponents");
  if (!others.empty()) lines.push_back("Also: " + list_of(others));
  return lines;
}

std::optional<ClassSyllabus> syllabus_of(const store::ClassRow& school_class) {
  if (!school_class.syllabus) return std::nullopt;
  Json stored = Json::parse(*school_class.syllabus);
  const ChosenList list = stored.at("list");
  stored.erase("list");
  ClassSyllabus syllabus = read_syllabus(std::move(stored));
  syllabus.list = list;
  return syllabus;
}

latin::CaseOrder case_order_of(const store::ClassRow& school_class) {
  return school_class.case_order == "british" ? latin::CaseOrder::british : latin::CaseOrder::american;
}

bool is_in_latin(const games::Description& game, const Json& options) {
  return has_option(game, "syllabus") &&
         (!has_option(game, "language") || Fields::of_options(options).text("language") == "latin");
}

Json with_syllabus(const games::Description& game, Json asked, const store::ClassRow& school_class) {
  const Json wanted = asked.value("syllabus", Json());
  if (wanted == false && has_option(game, "syllabus")) asked.erase("syllabus");
  if (!is_in_latin(game, asked)) return asked;
  if (asked.value("case_order", Json()).is_null()) asked["case_order"] = school_class.case_order;
  const std::optional<ClassSyllabus> syllabus = syllabus_of(school_class);
  if (!syllabus && wanted == true) throw Refusal("bad_option", "The class has no syllabus yet.");
  // The game refuses what is neither a flag nor a grammar. A grammar is that of an earlier activity, and gives way.
  if (!syllabus || wanted == false || !(wanted.is_null() || wanted.is_boolean() || wanted.is_object())) return asked;

  asked["syllabus"] = games::syllabus_table().write(syllabus->grammar);
  const std::string list(Fields::of_options(asked).text("vocabulary").value_or(syllabus->vocabulary));
  asked["vocabulary"] = list;
  if (const Json named = asked.value("chapters", Json()); named.is_null() || named == Json::array()) {
    asked["chapters"] = syllabus->is_on(list) ? Json(syllabus->chapters) : Json::array();
  }
  return asked;
}

}  // namespace ludus::school
