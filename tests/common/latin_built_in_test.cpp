#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "common/files/embedded.hpp"
#include "common/latin/built_in.hpp"
#include "common/latin/lists/vocabulary.hpp"
#include "common/latin/spelling.hpp"
#include "common/random/token.hpp"

namespace ludus::embedded {
EmbeddedFiles latin_data();
}  // namespace ludus::embedded

namespace ludus::latin {
namespace {

std::vector<Word> words_of_first_chapters(size_t count) {
  std::vector<Word> words;
  for (const BuiltInChapter& chapter : std::span(built_in_chapters()).first(count)) {
    for (const size_t place : chapter.words) words.push_back(built_in_words().at(place));
  }
  return words;
}

// If this fails, new scores cannot be compared with those in the top tens. Undo the change, and keep the hash.
TEST(LatinBuiltIn, TheRankedWordsKeepTheirEntriesMarksAndOrder) {
  std::string entries;
  for (const size_t place : ranked_places()) entries += marked_entry_of(built_in_words().at(place)) + "\n";
  EXPECT_EQ(ranked_places().size(), 663U);
  EXPECT_EQ(hash_token(entries), "389676abefa0f95fab0d307647fb9105f4af43b6a95bda33fce81cf33ec07b21");
}

TEST(LatinBuiltIn, TheFileIsReadAsATeachersListWouldBe) {
  const std::string_view text = find_embedded(embedded::latin_data(), "vocabulary.txt").value_or("");
  const VocabularyReading reading = read_vocabulary({.text = std::string(text)});
  for (const LineNote& problem : reading.problems) ADD_FAILURE() << problem.source << ": " << problem.reason;
  EXPECT_THAT(reading.notes, testing::IsEmpty());
  ASSERT_EQ(reading.words.size(), built_in_words().size());
  std::set<std::string> entries;
  for (const auto& [name, places] : built_in_chapters()) {
    for (const size_t place : places) {
      const ListedWord& listed = reading.words.at(place);
      const Word& word = built_in_words().at(place);
      EXPECT_EQ(marked_entry_of(listed.inflected.value_or(Word{.parts = {""}})), marked_entry_of(word));
      EXPECT_EQ(listed.part, word.part) << listed.source;
      EXPECT_EQ(word.meaning, listed.source.substr(listed.source.find(": ") + 2));
      EXPECT_EQ(listed.meaning, word.meaning);
      EXPECT_EQ(listed.chapter, name) << listed.entry;
      EXPECT_TRUE(entries.insert(listed.entry + ": " + listed.meaning).second) << listed.entry;
    }
  }
  EXPECT_EQ(entries.size(), built_in_words().size());
}

TEST(LatinBuiltIn, EveryChapterIsNumberedInTurnAndHasNounsAdjectivesAndVerbs) {
  size_t number = 0;
  for (const auto& [name, places] : built_in_chapters()) {
    EXPECT_EQ(name, std::to_string(++number));
    std::set<Part> parts;
    for (const size_t place : places) parts.insert(built_in_words().at(place).part);
    EXPECT_THAT(parts, testing::IsSupersetOf({Part::noun, Part::adjective, Part::verb})) << name;
  }
  EXPECT_EQ(number, 40U);
}

TEST(LatinBuiltIn, TheFirstHundredNeedOnlyTwoDeclensionsAndTwoConjugations) {
  using enum Conjugation;
  EXPECT_EQ(words_of_first_chapters(4).size(), 100U);
  for (const Word& word : words_of_first_chapters(4)) {
    EXPECT_LE(word.declension, 2) << word.headword();
    if (word.part != Part::verb) continue;
    EXPECT_THAT(word.conjugation, testing::AnyOf(first, second, dare, esse)) << word.headword();
    EXPECT_FALSE(word.is_deponent()) << word.headword();
  }
}

TEST(LatinBuiltIn, HasEveryPartOfSpeech) {
  std::set<Part> parts;
  for (const Word& word : built_in_words()) parts.insert(word.part);
  EXPECT_EQ(parts.size(), 9U);
}

TEST(LatinBuiltIn, TheFirstChapterHasTargetsOfEveryLength) {
  std::map<size_t, int> by_length;
  for (const Word& word : words_of_first_chapters(1)) ++by_length[letter_count(word.headword())];
  for (size_t length = 3; length <= 6; ++length) EXPECT_GE(by_length[length], 3) << length;
}

}  // namespace
}  // namespace ludus::latin
