#include <gmock/gmock.h>

#include "client-cli/server/leaderboard_formats.hpp"
#include "client-cli/text/layout.hpp"
#include "client-cli/text/phrases.hpp"

namespace ludus::client {
namespace {

using std::chrono::milliseconds;
using testing::ElementsAre;

TEST(Layout, WrapsBetweenWordsAndInsideLongOnes) {
  EXPECT_THAT(wrap("one two three", 7), ElementsAre("one two", "three"));
  EXPECT_THAT(wrap("abcdefgh", 3), ElementsAre("abc", "def", "gh"));
  EXPECT_THAT(wrap("李小龍", 5), ElementsAre("李小", "龍"));
  EXPECT_THAT(wrap("", 5), ElementsAre(""));
}

TEST(Layout, ShortensByColumns) {
  EXPECT_EQ(shorten("Ada", 3), "Ada");
  EXPECT_EQ(shorten("Adalbert", 4), "Ada…");
  EXPECT_EQ(shorten("李小龍", 4), "李…");
}

TEST(Layout, LinesUpWideTextAndDisarmsControls) {
  EXPECT_THAT(tabulate({{"1", "李", "x"}, {"10", "a\x1b[", "y"}}, "rll"), ElementsAre(" 1  李   x", "10  a\uFFFD[  y"));
}

TEST(Phrases, TellTheTime) {
  EXPECT_EQ(clock_text(milliseconds(1)), "0:01");
  EXPECT_EQ(clock_text(milliseconds(3'605'000)), "1:00:05");
  EXPECT_EQ(stopwatch_text(milliseconds(65'999)), "1:05");
  EXPECT_EQ(spoken_time(milliseconds(65'000)), "1 minute and 5 seconds");
  EXPECT_EQ(spoken_time(milliseconds(0)), "0 seconds");
}

TEST(Csv, QuotesFieldsAndDisarmsFormulas) {
  const std::map<std::string, std::string> fields{
      {"Ada", "Ada"},    {"Jo-Ann", "Jo-Ann"}, {"a,\"b\"", R"("a,""b""")"},
      {"=1+1", "'=1+1"}, {"+1", "'+1"},        {"-1", "'-1"},
      {"@SUM", "'@SUM"}, {"＝1", "'＝1"},      {"a;=1+1", "a;'=1+1"},
  };
  for (const auto& [name, field] : fields) {
    const Leaderboard board{.id = "b", .entries = {{.rank = 1, .name = name, .score = 2, .at = "t"}}};
    EXPECT_EQ(as_csv({board}), "board,rank,name,score,play_ms,at\r\nb,1," + field + ",2,0,t\r\n");
  }
}

TEST(Layout, NamesakesAreNotCutToTheSameLetters) {
  const Texts names{"Alexandra Papadopoulou", "Alexandra Papadopoulos", "Alexandra Maria Smith",
                    "Alexandra Marta Smith",  "Bartholomew the Great",  "Cy"};
  Texts cut;
  for (const std::string& name : names) cut.push_back(shorten_among(name, names, 12));
  EXPECT_THAT(cut, ElementsAre("Alexa…poulou", "Alexa…poulos", "Alexa…Maria ", "Alexa…Marta ", "Bartholomew…", "Cy"));
}

}  // namespace
}  // namespace ludus::client
