#include "server/school/syllabus/preview.hpp"

#include <algorithm>

#include "server/games/catalogue.hpp"
#include "server/school/lessons/preparation.hpp"
#include "server/school/syllabus/sample.hpp"

namespace ludus::school {
namespace {

constexpr size_t most_latest_words = 40;
constexpr size_t most_waiting_words = 8;

Json shown_forms(const std::vector<latin::Reading>& readings) {
  Json forms = Json::array();
  for (const latin::Reading& reading : readings) {
    forms.push_back({{"text", reading.word->spelt(reading.text())},
                     {"part", latin::name_of(reading.word->part)},
                     {"entry", latin::entry_of(*reading.word)},
                     {"meaning", reading.word->meaning},
                     {"tags", latin::tags_of(reading.slot)},
                     {"reading", latin::name_of(reading.slot)}});
  }
  return forms;
}

// The last chapter's words tell a teacher whether it is the one that the class has reached.
Json latest_words(store::Database& database, const ClassWords& words, const ClassSyllabus& syllabus) {
  Json headwords = Json::array();
  if (syllabus.chapters.empty()) return headwords;
  const games::LatinWords latest =
      words.latin_words(database, {.vocabulary = syllabus.vocabulary, .chapters = {syllabus.chapters.back()}});
  for (const latin::Word* word : latest.dealt()) {
    if (headwords.size() < most_latest_words) headwords.push_back(word->spelt(word->headword()));
  }
  return headwords;
}

// A new chapter may bring a declension or a conjugation that has yet to be ticked. The latest words come first.
Json waiting_words(store::Database& database, const ClassWords& words, const ClassSyllabus& syllabus) {
  Json headwords = Json::array();
  const games::LatinWords all =
      words.latin_words(database, {.vocabulary = syllabus.vocabulary, .chapters = syllabus.chapters});
  for (auto word = all.dealt().rbegin(); word != all.dealt().rend() && headwords.size() < most_waiting_words; ++word) {
    if (!syllabus.grammar.has(**word)) headwords.push_back((*word)->spelt((*word)->headword()));
  }
  return headwords;
}

// The game is really dealt, since only that shows whether it can be.
Json trial_of(store::Database& database, const ClassWords& words, const SchoolClass& school_class,
              const NewActivity& request) {
  Json trial = {{"game", request.type->description().id},
                {"problem", nullptr},
                {"options", Json::object()},
                {"options_text", Json::array()},
                {"adjustments", Json::array()}};
  try {
    const PreparedActivity prepared = prepare_activity(database, words, school_class, request);
    std::ignore = request.type->deal(prepared.options, 1, prepared.library, {}, prepared.deal);
    trial.update({{"options", prepared.options.json()},
                  {"options_text", request.type->phrases(prepared.options)},
                  {"adjustments", prepared.adjustments}});
  } catch (const Refusal& refusal) {
    trial["problem"] = refusal.what();
  }
  return trial;
}

Json trials_of_games(store::Database& database, const ClassWords& words, const SchoolClass& school_class) {
  Json trials = Json::array();
  for (const games::GameType* type : games::catalogue()) {
    const Json options =
        is_in_latin(type->description(), Json::object()) ? Json::object() : object_of("language", "latin");
    if (!is_in_latin(type->description(), options)) continue;
    trials.push_back(trial_of(database, words, school_class, {type, options}));
  }
  return trials;
}

}  // namespace

Json preview_of(store::Database& database, const ClassWords& words, SchoolClass school_class, const Json& change) {
  const ClassSyllabus syllabus = words.syllabus_after(database, change);
  school_class.syllabus = syllabus.to_text();
  const games::LatinWords known = words.latin_words(
      database, {.vocabulary = syllabus.vocabulary, .chapters = syllabus.chapters, .syllabus = syllabus.grammar});
  const FormSample sample = sample_of(known);
  return {{"syllabus", syllabus.to_json()},
          {"syllabus_text", syllabus.summary(case_order_of(school_class))},
          {"words", known.dealt().size()},
          {"forms", sample.forms},
          {"latest_words", latest_words(database, words, syllabus)},
          {"waiting_words", waiting_words(database, words, syllabus)},
          {"sample", shown_forms(sample.readings)},
          {"games", trials_of_games(database, words, school_class)}};
}

}  // namespace ludus::school
