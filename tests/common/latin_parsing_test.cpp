#include <gmock/gmock.h>

#include <set>

#include "common/latin/entry.hpp"
#include "common/latin/parsing.hpp"

namespace ludus::latin {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Parsing parsing_of(std::string_view typed) { return parse_form(typed, std::array{&Lexicon::built_in()}); }

std::set<std::string> forms_taken_for(std::string_view typed) {
  std::set<std::string> forms;
  for (const Reading& reading : parsing_of(typed).readings) forms.insert(reading.text());
  return forms;
}

TEST(LatinParsing, TheCommonReadingComesFirst) {
  std::vector<std::string> tags;
  for (const Reading& reading : parsing_of("amare").readings) {
    if (reading.word->part == Part::verb) tags.push_back(tags_of(reading.slot));
  }
  EXPECT_THAT(tags, ElementsAre("pres.inf.act", "pres.imp.pass.2.sg", "pres.ind.pass.2.sg"));
}

TEST(LatinParsing, LettersAndMacronsNarrowItOnlyWhereTheyAreTyped) {
  EXPECT_THAT(forms_taken_for("SERVVM"), ElementsAre("servum"));
  EXPECT_THAT(forms_taken_for("seruum"), ElementsAre("servum"));
  EXPECT_THAT(forms_taken_for("jubet"), ElementsAre("iubet"));
  EXPECT_THAT(forms_taken_for("parui"), testing::IsSupersetOf({"pāruī", "parvī"}));
  EXPECT_THAT(forms_taken_for("parvi"), ElementsAre("parvī"));
  EXPECT_THAT(forms_taken_for("puella"), ElementsAre("puella", "puellā"));
  EXPECT_THAT(forms_taken_for("puellā"), ElementsAre("puellā"));
  EXPECT_THAT(forms_taken_for("mensā"), testing::Contains("mēnsā"));
  EXPECT_THAT(forms_taken_for("pūella"), IsEmpty());
}

TEST(LatinParsing, ItKnowsTheSpellingsOfOtherEditions) {
  EXPECT_THAT(forms_taken_for("adfert"), ElementsAre("affert"));
  EXPECT_THAT(forms_taken_for("inmortālem"), ElementsAre("immortālem"));
  EXPECT_THAT(forms_taken_for("assunt"), ElementsAre("adsunt"));
  EXPECT_THAT(forms_taken_for("expectat"), ElementsAre("exspectat"));
  EXPECT_THAT(forms_taken_for("uolnus"), ElementsAre("vulnus"));
  EXPECT_THAT(forms_taken_for("maxumus"), ElementsAre("maximus"));
  EXPECT_THAT(forms_taken_for("periclum"), ElementsAre("perīculum"));
  EXPECT_THAT(forms_taken_for("abīt"), ElementsAre("abīt"));
}

TEST(LatinParsing, AnUnknownWordIsNotTakenForAnother) {
  const Lexicon lexicon = [] {
    std::vector<Word> words;
    for (const char* entry : {"timeō", "cōnor", "pereō"}) words.push_back(read_entry(entry).word.value_or(Word()));
    return Lexicon(std::move(words));
  }();
  for (const char* typed : {"tumet", "cognatus", "perimet"}) {
    EXPECT_THAT(parse_form(typed, std::array{&lexicon}).readings, IsEmpty()) << typed;
  }
}

TEST(LatinParsing, OnlyAWordWithNoReadingLosesAnEnclitic) {
  EXPECT_EQ(parsing_of("puellamque").enclitic, "que");
  EXPECT_THAT(forms_taken_for("vidēsne"), ElementsAre("vidēs"));
  EXPECT_EQ(parsing_of("regemue").enclitic, "ve");
  EXPECT_THAT(forms_taken_for("suapte"), testing::Contains("suā"));
  EXPECT_EQ(parsing_of("legione").enclitic, "");
  for (const char* typed : {"", "que", "xyzzyque", "\xFF\xFE", "日本語"})
    EXPECT_THAT(forms_taken_for(typed), IsEmpty());
}

}  // namespace
}  // namespace ludus::latin
