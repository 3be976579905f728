#include "common/words/dictionary_file.hpp"

#include <gmock/gmock.h>

#include "common/text/decode.hpp"
#include "common/words/dictionary_index.hpp"

namespace ludus::test {
namespace {

std::string dictionary_of(std::string_view bytes) { return DictionaryFile(decode_text(bytes)).sort(); }

TEST(DictionaryFile, ACapitalMakesANameUnlessTheListIsInCapitals) {
  EXPECT_EQ(dictionary_of("Bill\nbill\nNASA\niPod\nant\n"), "ant\nbill\n");
  EXPECT_EQ(dictionary_of("FIG\r\nDOG\r\n"), "dog\nfig\n");
  EXPECT_EQ(dictionary_of("Words\n# in any order\nFIG\nDOG\n"), "dog\nfig\n");
  EXPECT_EQ(dictionary_of("word\nFIG\nDOG\n"), "word\n");
  EXPECT_EQ(dictionary_of("word\nFIG\nFIG\nFIG\nFIG\nFIG\nDOG\nDOG\nDOG\nDOG\nDOG\n"), "dog\nfig\n");
  EXPECT_EQ(dictionary_of("Paris\nRome\nUSA\n"), "");
}

TEST(DictionaryFile, CountsWhatItDropsByReason) {
  DictionaryFile file("zoo\nit's\nRome\nat\n\nx-ray\nzoo\nice cream\nr2d2\ncafé\n# note\nO’Neil\nbad\nOslo\n",
                      [](std::string_view word) { return word == "bad" ? "offensive" : nullptr; });
  EXPECT_THAT(file.words(), testing::ElementsAre("zoo", "zoo"));
  EXPECT_EQ(file.sort(), "zoo\n");
  std::vector<std::string> report;
  for (const auto& [reason, dropped] : file.dropped()) {
    report.push_back(describe_dropped(reason, dropped.count) + " @" + std::to_string(dropped.first_line));
  }
  EXPECT_THAT(report, testing::UnorderedElementsAre("2 with an apostrophe @2", "2 names @3", "1 too short @4",
                                                    "1 with a hyphen @6", "1 repeat @7",
                                                    "1 with more than one word on the line @8", "1 with a digit @9",
                                                    "1 with a character that is not a letter from A to Z @10",
                                                    "1 comment @11", "1 offensive @13"));
}

TEST(DictionaryFile, AHunspellDictionaryIsNamedAndRefused) {
  for (const char* text :
       {"3\nant/SM\nbee\nwalk/DGS\tpo:verb\n", "2\nant/12,40\nbee", "ant/SM\nbee/M\ncat\nwalk/DGS"}) {
    EXPECT_THAT([text] { dictionary_of(text); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("unmunch")));
  }
  EXPECT_EQ(dictionary_of("2\nant\nand/or\nbee\n"), "ant\nbee\n");
}

TEST(DictionaryFile, SaysWhyNoWordIsLeft) {
  EXPECT_THAT([] { DictionaryFile("Fig\nDog\n").require_words(); },
              testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("2 names. A word with a capital")));
}

TEST(DictionaryIndex, GivesTheFirstAndLastByteOfEachLetter) {
  const std::string dictionary = "ant\napple\ncat\nzoo\n";
  const std::string index = make_index(dictionary);
  EXPECT_EQ(index, "a      0      9\nc     10     13\nz     14     17\n");
  EXPECT_EQ(look_up_by_index(dictionary, index, "zab"), "ant\napple\nzoo\n");
  EXPECT_EQ(look_up_by_index(dictionary,
                             "\xEF\xBB\xBF"
                             "A 0 9 \r\n\r\nc\t10\t13\r\nz 14 17",
                             "c"),
            "cat\n");
  for (const char* wrong :
       {"", "a 0 9\nc 10 13\n", "a 0 9\nc 10 13\nz 14 99999\n", "a 0 9 9\nc 10 13\nz 14 17\n", "ant"}) {
    EXPECT_THROW(look_up_by_index(dictionary, wrong, "z"), std::invalid_argument) << wrong;
  }
}

}  // namespace
}  // namespace ludus::test
