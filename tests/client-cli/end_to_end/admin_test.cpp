#include "common/files/files.hpp"
#include "protocol/json.hpp"
#include "tests/client-cli/end_to_end/fixture.hpp"

namespace ludus::test {
namespace {

using Admin = WithServer;

TEST_F(Admin, RunsEveryCommand) {
  EXPECT_THAT(admin({"erase", "3"}).output, HasSubstr("has 0 words"));
  EXPECT_THAT(admin({"add", "3", "-"}, "see\nlamp\nCAT\n").output,
              AllOf(HasSubstr("Skipped line 2 (\"lamp\"): "), HasSubstr("Added 2 words, and skipped 1 line.")));
  EXPECT_EQ(admin({"list", "3"}).output, "cat\nsee\n");
  script("Ada", "play\n");
  EXPECT_THAT(admin({"show"}).output, AllOf(HasSubstr("has 2 words, 1 of them used"), HasSubstr("6-letter")));
  EXPECT_THAT(admin({"clear-marks", "3"}).output, HasSubstr("0 of them used"));
  EXPECT_GT(parse_json(admin({"restore", "3", "--json"}).output).at("total"), 100);
}

TEST_F(Admin, ReadsAFileInTheEncodingThatIsNamed) {
  using namespace std::string_view_literals;
  const std::string file = home.path() / "utf-16.txt";
  write_private_file(file, "\xFF\xFEQ\0Z\0X\0\r\0\n\0"sv);
  EXPECT_THAT(admin({"add", "3", file}).errors, AllOf(HasSubstr("UTF-16"), HasSubstr("--encoding")));
  EXPECT_EQ(parse_json(admin({"add", "3", file, "--encoding", "utf-16", "--json"}).output).at("added"), 1);
  EXPECT_THAT(admin({"list", "3"}).output, HasSubstr("qzx\n"));
}

TEST_F(Admin, TakesTargetsFromTheColumnThatIsNamed) {
  EXPECT_THAT(admin({"add", "3", "-", "--columns", "ignored,word"}, "qzv\tqzx\nqzw\tqzy\n").output,
              HasSubstr("Column 2: word"));
  EXPECT_THAT(admin({"list", "3"}).output, AllOf(HasSubstr("qzx\n"), Not(HasSubstr("qzv"))));
}

TEST_F(Admin, TakesTheTokenFromTheEnvironment) {
  const std::string setting = std::string("LUDUS_ADMIN_TOKEN=") + ServerProcess::admin_token;
  EXPECT_EQ(run(ludus({"admin", "--data-dir", server.folder(), "targets", "show"}, {setting})).status, 0);
}

TEST_F(Admin, FailsWithTheCause) {
  const auto fails_with = [](int status, const char* cause) {
    return AllOf(testing::Field(&Finished::status, status), testing::Field(&Finished::errors, HasSubstr(cause)));
  };
  EXPECT_THAT(run(client({"admin", "--admin-token", "wrong", "targets", "erase", "3"})), fails_with(1, "token"));
  EXPECT_THAT(admin({"add", "3", home.path() / "missing"}), fails_with(1, "No such file"));
  EXPECT_THAT(admin({"add", "3", home.path()}), fails_with(1, "Is a directory"));
  EXPECT_THAT(admin({"erase", "9"}), fails_with(2, "LENGTH"));
  EXPECT_THAT(admin({"erase"}), fails_with(2, "LENGTH"));
}

TEST_F(Admin, AsksAPersonBeforeItErasesATargetList) {
  PseudoTerminal terminal(client({"admin", "--token", ServerProcess::admin_token, "targets", "erase", "3"}));
  terminal.wait_for("Erase the list of 3-letter targets");
  terminal.type("no\r");
  EXPECT_EQ(terminal.wait_for_exit(), 1);
  EXPECT_THAT(admin({"show", "3"}).output, Not(HasSubstr("has 0 words")));
}

TEST_F(Admin, AddsBansAndForgetsSingleWords) {
  const auto words = [this](Strings arguments) {
    arguments.insert(arguments.begin(), {"admin", "--token", ServerProcess::admin_token, "words"});
    return run(client(std::move(arguments)));
  };
  const Finished added = words({"add", "a/b", "Zzq"});
  EXPECT_EQ(added.status, 1);
  EXPECT_THAT(added.output, HasSubstr("ZZQ is added. It counts in Bog: yes."));
  words({"ban", "cat"});
  EXPECT_EQ(words({"list"}).output, "Added: zzq.\nBanned: cat.\n");
  words({"forget", "cat"});
  EXPECT_THAT(words({"show", "cat"}).output, HasSubstr("It is a probe: yes."));
}

}  // namespace
}  // namespace ludus::test
