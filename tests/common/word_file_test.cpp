#include "common/words/word_file.hpp"

#include <gmock/gmock.h>

#include "common/text/ascii.hpp"
#include "common/text/decode.hpp"
#include "common/words/word_list.hpp"
#include "tests/common/property.hpp"

namespace ludus::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::FieldsAre;

std::vector<std::string> words_in(std::string_view bytes) {
  std::vector<std::string> words;
  for (const WordOnLine& entry : read_word_file(decode_text(bytes), 1000).words) words.push_back(entry.word);
  return words;
}

TEST(WordFile, ReadsTheSameHoweverItWasSaved) {
  const std::string clean = "fig\ndog\n";
  for (const std::string& saved :
       {clean, "fig\ndog"s, "\xEF\xBB\xBF" + clean, "fig\r\ndog\r\n"s, "fig\rdog\r"s, "FIG\nDog\n"s,
        "\n\nfig\n \n\ndog\n\n"s, " fig\t\n\u00A0dog\u200B\n"s, "\"fig\",,\n,,\n\"dog\";\n"s, "\uFB01g\nd\u00ADog\n"s,
        "fig\r\ndog\r\n\x1A"s, "fig\n\uFEFFdog\n"s}) {
    EXPECT_THAT(words_in(saved), ElementsAre("fig", "dog")) << testing::PrintToString(saved);
    EXPECT_TRUE(read_word_file(decode_text(saved), 1000).skipped.empty()) << testing::PrintToString(saved);
  }
}

TEST(WordFile, EachSkippedLineIsReportedWithItsNumberAndReason) {
  const WordFile file = read_word_file("# week 3\n\ncat\nCat\nit’s\nx-ray\nb4\ncafé\ncat, dog\n", 100);
  EXPECT_THAT(file.words, ElementsAre(FieldsAre(3U, "cat")));
  EXPECT_THAT(
      file.skipped,
      ElementsAre(FieldsAre(1U, "# week 3", "is a comment", true), FieldsAre(4U, "Cat", "repeats line 3", true),
                  FieldsAre(5U, "it’s", "has an apostrophe", false), FieldsAre(6U, "x-ray", "has a hyphen", false),
                  FieldsAre(7U, "b4", "has a digit", false), FieldsAre(8U, "café", testing::HasSubstr("A to Z"), false),
                  FieldsAre(9U, "cat, dog", testing::HasSubstr("more than one word"), false)));
}

TEST(WordFile, ADocumentOrTooLongAFileIsRefused) {
  using testing::ThrowsMessage;
  EXPECT_THAT([] { words_in("PK\3\4xl/workbook"); },
              ThrowsMessage<std::invalid_argument>(testing::HasSubstr("plain-text")));
  EXPECT_EQ(read_word_file("a\nb\n", 2).words.size(), 2U);
  EXPECT_THAT([] { read_word_file("a\nb\nc", 2); },
              ThrowsMessage<std::invalid_argument>(testing::HasSubstr("2 lines")));
}

TEST(WordFile, NoBytesGiveAWordThatIsNotPlainLetters) {
  expect_property([](const std::string& bytes) {
    for (const WordOnLine& entry : read_word_file(bytes + "\nend", 1000).words) {
      RC_ASSERT(!entry.word.empty() && is_lower_letters(entry.word));
    }
  });
}

TEST(WordList, HoldsEachWordOnceInOrder) {
  const WordList list({"pear", "fig", "pear", "apple"});
  EXPECT_THAT(list.words(), ElementsAre("apple", "fig", "pear"));
  EXPECT_TRUE(list.contains("fig"));
  EXPECT_FALSE(list.contains("pea"));
  EXPECT_FALSE(WordList().contains("fig"));
}

}  // namespace
}  // namespace ludus::test
