#include "protocol/json.hpp"
#include "tests/client-cli/end_to_end/fixture.hpp"

namespace ludus::test {
namespace {

using Top = WithServer;

TEST_F(Top, PrintsHostileNamesSafelyInThreeFormats) {
  set_targets("3", "see\n");
  script("=SUM(1,\"2\")", "play\nsee\n");
  script("李小龍", "play reuse_words=yes\nday\nsee\n");

  EXPECT_THAT(run(client({"top"})).output,
              AllOf(HasSubstr("   1  =SUM(1,\"2\")       1"), HasSubstr("   2  李小龍            2"),
                    HasSubstr("(target-word-6)\nNo scores yet.")));
  EXPECT_THAT(run(client({"top", "--csv"})).output,
              testing::StartsWith("board,rank,name,score,play_ms,at\r\ntarget-word-3,1,\"'=SUM(1,\"\"2\"\")\",1,"));
  const Json board = parse_json(run(client({"top", "target-word-3", "--json", "--period", "month"})).output);
  EXPECT_EQ(board.at("period"), "month");
  EXPECT_EQ(board.at("entries").at(1).at("name"), "李小龍");
}

TEST_F(Top, TakesPerAndLimit) {
  set_targets("3", "see\n");
  script("Ada", "play reuse_words=yes\nsee\nagain\nsee\nagain\nsee\n");
  const auto rows = [&](const std::string& per, const std::string& limit) {
    const Finished top = run(client({"top", "--json", "--per", per, "--limit", limit}));
    return parse_json(top.output).at("boards").at(0).at("entries").size();
  };
  EXPECT_EQ(rows("player", "10"), 1);
  EXPECT_EQ(rows("game", "2"), 2);
  EXPECT_EQ(rows("game", "5000"), 3);
}

TEST_F(Top, NamesTheBoardsWhenOneIsUnknown) {
  const Finished top = run(client({"top", "chess"}));
  EXPECT_EQ(top.status, 1);
  EXPECT_THAT(top.errors, HasSubstr("target-word-3"));
}

}  // namespace
}  // namespace ludus::test
