#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "common/latin/parsing.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "tests/support/public_data.hpp"

namespace ludus::latin {
namespace {

// The features of a word in a treebank of Universal Dependencies.
class Attested {
 public:
  explicit Attested(std::string_view features) {
    for (const std::string_view feature : split(features, '|')) {
      const size_t equals = feature.find('=');
      if (equals != std::string_view::npos) values_.emplace(feature.substr(0, equals), feature.substr(equals + 1));
    }
  }

  // Whether the reading has every feature that is attested and that such a word can show.
  bool is_met_by(const Reading& reading, std::string_view part) const {
    const Slot& slot = reading.slot;
    const bool is_verb = part == "VERB" || part == "AUX";
    // An adjective or a noun may be a participle, a gerundive or a supine.
    if (slot.is_adverb || (is_verb ? !has_verb_features(slot) : slot.mood && !slot.grammatical_case)) return false;
    // A gerund has no number, and ego no gender. A noun's gender is in its entry, and is not among its tags.
    const bool shows_number = slot.number || !slot.grammatical_case;
    const bool shows_gender = slot.gender && reading.word->part != Part::noun;
    return is("Case", slot.grammatical_case, {"Nom", "Gen", "Dat", "Acc", "Abl", "Voc", "Loc"}) &&
           (!shows_number || is("Number", slot.number, {"Sing", "Plur"})) &&
           (!shows_gender || is("Gender", slot.gender, {"Masc", "Fem", "Neut"})) &&
           (!slot.degree || value("Degree") == (slot.degree == Degree::comparative ? "Cmp" : "Abs"));
  }

 private:
  bool has(std::string_view name) const { return values_.contains(name); }
  std::string_view value(std::string_view name) const { return has(name) ? values_.at(name) : ""; }

  // The treebank may give several values, with commas between.
  template <class Feature>
  bool is(std::string_view name, std::optional<Feature> ours, const std::vector<std::string_view>& values) const {
    if (!has(name)) return true;
    return ours && std::ranges::count(split(value(name), ','), values.at(static_cast<size_t>(*ours))) > 0;
  }

  std::optional<Mood> mood() const {
    static const std::map<std::string_view, Mood> moods = {
        {"Ind", Mood::indicative},  {"Sub", Mood::subjunctive}, {"Imp", Mood::imperative}, {"Inf", Mood::infinitive},
        {"Part", Mood::participle}, {"Ger", Mood::gerund},      {"Gdv", Mood::gerundive},  {"Sup", Mood::supine}};
    const auto found = moods.find(value(has("Mood") ? "Mood" : "VerbForm"));
    return found == moods.end() ? std::nullopt : std::optional(found->second);
  }

  // The treebank has an aspect and a time where we have a tense. A perfect's time is the present or the past.
  Tense tense() const {
    const std::string_view time = value("Tense");
    if (value("Aspect") == "Prosp") return Tense::future;
    if (value("Aspect") == "Perf") {
      if (time == "Pqp") return Tense::pluperfect;
      return time == "Fut" ? Tense::future_perfect : Tense::perfect;
    }
    if (time == "Past") return Tense::imperfect;
    return time == "Fut" ? Tense::future : Tense::present;
  }

  bool has_verb_features(const Slot& slot) const {
    // Part of the treebank calls both the gerund and the gerundive a future passive participle.
    if (value("VerbForm") == "Part" && value("Aspect") == "Prosp" && value("Voice") == "Pass") {
      return slot.mood == Mood::gerund || slot.mood == Mood::gerundive;
    }
    if (slot.mood != mood()) return false;
    if (!slot.tense) return true;
    return slot.tense == tense() && is("Voice", slot.voice, {"Act", "Pass"}) &&
           is("Person", slot.person, {"", "1", "2", "3"});
  }

  std::map<std::string_view, std::string_view> values_;
};

bool may_be(const Word& word, std::string_view part) {
  if (part == "NOUN") return word.part == Part::noun;
  if (part == "VERB" || part == "AUX") return word.part == Part::verb;
  return word.part == Part::adjective || word.part == Part::pronoun;
}

TEST(LatinInRealText, SenecaAndTacitusAreParsedWithTheAttestedFeatures) {
  if (!std::filesystem::exists(test::attested_latin())) GTEST_SKIP() << "the attested Latin forms are absent";
  const Lexicon& lexicon = Lexicon::built_in();
  std::multimap<std::string, const Word*> by_lemma;
  for (const Word& word : lexicon.words()) by_lemma.emplace(skeleton(word.headword()), &word);

  int64_t all = 0;
  int64_t parsed = 0;
  int64_t of_our_lemmas = 0;
  int64_t missed = 0;
  std::string misses;
  std::ifstream file(test::attested_latin());
  for (std::string line; std::getline(file, line);) {
    const std::vector<std::string_view> columns = split(line, '\t');
    const int64_t count = parse_integer(columns.at(4)).value_or(0);
    const Attested attested(columns[3]);
    const bool is_parsed =
        std::ranges::any_of(parse_form(columns[0], std::array{&lexicon}).readings,
                            [&](const Reading& reading) { return attested.is_met_by(reading, columns[2]); });
    all += count;
    if (is_parsed) parsed += count;
    const auto [first, last] = by_lemma.equal_range(std::string(columns[1]));
    if (std::none_of(first, last, [&](const auto& one) { return may_be(*one.second, columns[2]); })) continue;
    of_our_lemmas += count;
    if (is_parsed) continue;
    missed += count;
    misses += line + "\n";
  }
  RecordProperty("parsed", std::to_string(parsed));
  RecordProperty("of_our_lemmas", std::to_string(of_our_lemmas));
  RecordProperty("missed", std::to_string(missed));
  RecordProperty("misses", misses);
  EXPECT_EQ(all, 19034);
  EXPECT_GE(parsed * 100, all * 62);
  EXPECT_LE(missed * 100, of_our_lemmas) << misses;
}

}  // namespace
}  // namespace ludus::latin
