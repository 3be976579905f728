#include "server/words/lists/stored_form.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/text/unicode.hpp"
#include "protocol/list_report.hpp"
#include "protocol/refusal.hpp"

namespace ludus::words {
namespace {

// Each is in the order of its enumeration. Names are stored, so that an enumeration can gain a value anywhere.
constexpr auto numbers_names = std::to_array<std::string_view>({"both", "rare_plural", "singular", "plural"});
constexpr auto passive_names = std::to_array<std::string_view>({"unknown", "usual", "rare", "none"});
constexpr auto conjugation_names =
    std::to_array<std::string_view>({"1", "2", "3", "3io", "4", "dare", "edere", "esse", "ferre", "fieri", "ire",
                                     "malle", "nolle", "oriri", "posse", "velle"});
static_assert(conjugation_names.size() == static_cast<size_t>(latin::Conjugation::velle) + 1);

template <class Enum, size_t Count>
std::string_view stored_name(Enum value, const std::array<std::string_view, Count>& names) {
  return names.at(static_cast<size_t>(value));
}

template <class Enum>
Enum value_named(const Json& name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name.get_ref<const std::string&>());
  if (found == names.end()) throw std::runtime_error("a stored list has the unknown value " + to_text(name));
  return static_cast<Enum>(found - names.begin());
}

template <class Items, class Convert>
auto converted(const Items& items, const Convert& convert) {
  std::vector<decltype(convert(*items.begin()))> results;
  results.reserve(items.size());
  for (const auto& item : items) results.push_back(convert(item));
  return results;
}

Json stored_word(const latin::Word& word) {
  const auto tag_of = [](latin::Gender gender) { return stored_name(gender, latin::gender_tags); };
  Json stored =
      object_of("part", latin::name_of(word.part), "parts", word.parts, "stem", word.stem, "meaning", word.meaning,
                "is_name", word.is_name, "shows_lengths", word.shows_lengths, "declension", word.declension, "genders",
                converted(word.genders, tag_of), "numbers", stored_name(word.numbers, numbers_names), "conjugation",
                stored_name(word.conjugation, conjugation_names), "passive", stored_name(word.passive, passive_names),
                "other_perfect", word.other_perfect, "governs", word.governs);
  if (word.is_place) stored["is_place"] = true;
  if (!word.members.empty()) stored["members"] = converted(word.members, stored_word);
  if (word.may_be_joined) stored["may_be_joined"] = true;
  return stored;
}

latin::Word word_from(const Json& stored) {
  const auto gender_from = [](const Json& tag) { return value_named<latin::Gender>(tag, latin::gender_tags); };
  return {.part = value_named<latin::Part>(stored.at("part"), latin::part_names),
          .parts = stored.at("parts"),
          .stem = stored.at("stem"),
          .meaning = stored.at("meaning"),
          .is_name = stored.at("is_name"),
          .shows_lengths = stored.at("shows_lengths"),
          .declension = stored.at("declension"),
          .genders = converted(stored.at("genders"), gender_from),
          .numbers = value_named<latin::Numbers>(stored.at("numbers"), numbers_names),
          .is_place = stored.value("is_place", false),
          .members = converted(stored.value("members", Json::array()), word_from),
          .may_be_joined = stored.value("may_be_joined", false),
          .conjugation = value_named<latin::Conjugation>(stored.at("conjugation"), conjugation_names),
          .passive = value_named<latin::Passive>(stored.at("passive"), passive_names),
          .other_perfect = stored.at("other_perfect"),
          .governs = stored.at("governs")};
}

Json stored_listed_word(const latin::ListedWord& word) {
  return object_of("line", word.line, "source", word.source, "part", latin::name_of(word.part), "entry", word.entry,
                   "meaning", word.meaning, "chapter", word.chapter, "inflected",
                   word.inflected ? stored_word(*word.inflected) : Json());
}

latin::ListedWord listed_word_from(const Json& stored) {
  const Json& inflected = stored.at("inflected");
  return {.line = stored.at("line"),
          .source = stored.at("source"),
          .part = latin::part_named(stored.at("part").get_ref<const std::string&>()).value(),
          .entry = stored.at("entry"),
          .meaning = stored.at("meaning"),
          .chapter = stored.at("chapter"),
          .inflected = inflected.is_null() ? std::nullopt : std::optional(word_from(inflected))};
}

latin::Correction correction_from(const Json& object) {
  if (!object.is_object()) throw Refusal("bad_request", "A correction must be an object with a source and an entry.");
  const Fields fields = Fields::of_request(object);
  latin::Correction correction{.source = std::string(fields.required_text("source")),
                               .entry = std::string(fields.required_text("entry")),
                               .meaning = std::optional<std::string>(fields.text("meaning")),
                               .chapter = fields.text_or_number("chapter")};
  if (const auto part = fields.text("part")) {
    correction.part = latin::part_named(*part);
    if (!correction.part)
      fields.refuse("part", "has \"{part}\", which is no part of speech", {{"part", excerpt(*part)}});
  }
  return correction;
}

Json stored_note(const latin::LineNote& note) {
  return object_of("line", note.line, "source", note.source, "text", note.text, "reason", note.reason, "suggestion",
                   note.suggestion ? correction_json(*note.suggestion) : Json());
}

latin::LineNote note_from(const Json& stored) {
  const Json& suggestion = stored.at("suggestion");
  return {.line = stored.at("line"),
          .source = stored.at("source"),
          .text = stored.at("text"),
          .reason = stored.at("reason"),
          .suggestion = suggestion.is_null() ? std::nullopt : std::optional(correction_from(suggestion))};
}

Json stored_column(const tables::Column& column) {
  return object_of("role", tables::name_of(column.role), "header", column.header, "samples", column.samples);
}

tables::Column column_from(const Json& stored) {
  return {.role = tables::roles_named(stored.at("role").get_ref<const std::string&>()).at(0),
          .header = stored.at("header"),
          .samples = stored.at("samples")};
}

}  // namespace

std::optional<bool> may_drop_macrons_by(const Fields& settings) {
  static constexpr auto rules = std::to_array<std::string_view>({"ask", "optional"});
  const auto rule = settings.choice("macrons", rules);
  return rule ? std::optional(rules.at(*rule) == "optional") : std::nullopt;
}

ListSource source_with(std::string text, const Fields& settings) {
  ListSource source{.text = std::move(text), .may_drop_macrons = may_drop_macrons_by(settings).value_or(false)};
  if (const auto roles = settings.texts("columns"); roles && !roles->empty()) {
    source.columns = refusing_bad_file([&] { return tables::roles_named(fmt::format("{}", fmt::join(*roles, ","))); });
  }
  if (const Json* corrections = settings.list("corrections", 0, latin::max_corrections)) {
    source.corrections = converted(*corrections, correction_from);
  }
  return source;
}

std::string stored_reading(const ListReading& reading) {
  return to_text(object_of("columns", converted(reading.columns, stored_column), "words",
                           converted(reading.words, stored_listed_word), "chapters", reading.chapters, "problems",
                           converted(reading.problems, stored_note), "skipped", converted(reading.skipped, stored_note),
                           "notes", reading.notes));
}

ListReading reading_from_stored(const std::string& stored) {
  const Json json = Json::parse(stored);
  return {.columns = converted(json.at("columns"), column_from),
          .words = converted(json.at("words"), listed_word_from),
          .chapters = json.at("chapters"),
          .problems = converted(json.at("problems"), note_from),
          .skipped = converted(json.at("skipped"), note_from),
          .notes = json.at("notes")};
}

}  // namespace ludus::words
