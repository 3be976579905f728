#include "client-cli/text/list_text.hpp"

#include <gmock/gmock.h>

#include "client-cli/session/reading_choices.hpp"

namespace ludus::client {
namespace {

TEST(ListText, RunsOfChaptersAreFolded) {
  const std::vector<std::pair<Texts, std::string>> cases{
      {{}, ""},
      {{"3"}, "chapter 3"},
      {{"3", "4"}, "chapters 3 and 4"},
      {{"0", "1", "2", "4", "6", "7", "8", "9", "Animals"}, "chapters 0 to 2, 4, 6 to 9 and Animals"},
      {{"1", "1a", "2", "3"}, "chapters 1, 1a, 2 and 3"}};
  for (const auto& [names, text] : cases) EXPECT_EQ(describe_chapters(names), text);
}

TEST(ListText, TheColumnsComeWithTheFlagThatGivesThem) {
  const Json report = parse_json(R"({"roles": ["name", "ignored"], "columns": [
    {"role": "ignored", "header": "Id", "samples": ["7"]}, {"role": "name", "header": "", "samples": ["Ada", "Bob"]},
    {"role": "ignored", "header": "Notes", "samples": []}]})");
  EXPECT_THAT(
      describe_choices(report, "--columns ", "--confirm"),
      testing::ElementsAre("Column 1, headed \"Id\": ignored, such as \"7\".", "Column 2: name, such as \"Ada\".",
                           "Column 3, headed \"Notes\": ignored.",
                           "That is --columns ignored,name. To change it, give each column one of name or ignored."));
}

TEST(ReadingChoices, AreTakenOnlyFromTheEndOfWhatIsTyped) {
  std::string typed = "a=b.csv Stage 1=2  columns=entry,meaning confirm=all";
  const ReadingChoices choices = take_reading_choices(typed, {.encoding = "utf-16"});
  EXPECT_EQ(typed, "a=b.csv Stage 1=2");
  EXPECT_EQ(choices.encoding, "utf-16");
  EXPECT_EQ(choices.query(), "?columns=entry%2Cmeaning&confirm=all");
}

}  // namespace
}  // namespace ludus::client
