#include "common/files/files.hpp"
#include "tests/client-cli/end_to_end/fixture.hpp"
#include "tests/support/public_data.hpp"

namespace ludus::test {
namespace {

class Classic : public WithHome {
 protected:
  static constexpr const char* board = "acdtcreovbioatwl";

  std::string output_of(const Strings& arguments, std::string_view input = "") const {
    const Finished finished = run(ludus(arguments), input);
    EXPECT_EQ(finished.status, 0) << finished.errors;
    return finished.output;
  }

  std::string file_with(const char* name, std::string_view content) const {
    write_private_file(home.path() / name, content);
    return home.path() / name;
  }
};

TEST_F(Classic, BatchModePrintsTheWordsOnTheBoardOnceAndInTheOrderRead) {
  const Finished finished = run(ludus({"bog", "-b", board}), "vat\ndeed\nat\nBat\nabet\r\n\n vat \nit's\ntot");
  EXPECT_THAT(finished, testing::FieldsAre(0, "vat\nabet\n", ""));
  EXPECT_EQ(output_of({"bog", "-b", "ACDTCREOVBIOATWL"}, "VAT\r\nBAT\r\n"), "vat\nbat\n");
  EXPECT_EQ(output_of({"bog", "-b", board}, ""), "");
  EXPECT_THAT(run(ludus({"bog", "-b", board}), "vat\t12\ntool\t4\n"),
              testing::FieldsAre(0, "", HasSubstr("2 with more than one word")));
  EXPECT_FALSE(std::filesystem::exists(home.path() / ".local")) << "it needs no server";
}

TEST_F(Classic, BatchModeTakesTheVariantsAndFlagsInEveryForm) {
  const std::string list = "vat\ndeed\ntot\ntool\n";
  EXPECT_EQ(output_of({"bog", "-b", "+", board}, list), "vat\ntot\ntool\n");
  EXPECT_EQ(output_of({"bog", "-b", "++", board}, list), list);
  EXPECT_EQ(output_of({"bog", "-w4", "-t60", "-s-5", "-b", "++", board}, list), "deed\ntool\n");
  EXPECT_EQ(output_of({"--name", "bog", "bog", board, "-w", "4", "-t", "60", "-s", "5", "-b"}, list), "tool\n");
  EXPECT_EQ(output_of({"bog", "-b", "qatxxxxxxxxxxxxxxxxxxxxxx"}, "qat\nquat\n"), "quat\n");
  EXPECT_EQ(output_of({"bog", "-b", "--bare-q", "qatxxxxxxxxxxxxx"}, "qat\nquat\n"), "qat\nquat\n");
  EXPECT_THAT(run(ludus({"bog", "-bd", board}), list),
              testing::FieldsAre(0, "vat\ntool\n", HasSubstr("Found 2 words, worth 2 points.")));
}

TEST_F(Classic, BatchModeGivesTheReferenceFigures) {
  const auto list = read_file(enable2k());
  if (!list) GTEST_SKIP() << "ENABLE2K is absent";
  EXPECT_EQ(std::ranges::count(output_of({"bog", "-b", "perslatgsineters"}, *list), '\n'), 1045);
  EXPECT_EQ(std::ranges::count(output_of({"bog", "-b", "++", "nolezeebnqieegei"}, *list), '\n'), 59);
}

TEST_F(Classic, ABadCommandLineGetsTheCauseAndTheUsageLine) {
  const std::vector<std::pair<Strings, const char*>> cases = {
      {{"-b"}, "-b needs a boardspec"},
      {{"abc"}, "16 or 25 letters"},
      {{""}, "16 or 25 letters"},
      {{"-b", "acdtcreovbioatw1"}, "letters A to Z"},
      {{"acdt", "creo", "vbio", "atwl"}, "no spaces"},
      {{"+++"}, "+ or ++"},
      {{"-x"}, "-x"},
      {{"-t"}, "-t needs a value"},
      {{"-t3601"}, "0 to 3600"},
      {{"-t", "1.5"}, "whole number"},
      {{"-w2"}, "3 or more"},
      {{"-s99999999999999999999"}, "whole number"},
      {{"--size", "5", board}, "--size"},
      {{"--index", "x"}, "--dictionary"},
      {{"--dictionary", "x", "--server", "localhost"}, "excludes"},
  };
  for (auto [arguments, cause] : cases) {
    arguments.insert(arguments.begin(), "bog");
    const auto usage = HasSubstr("usage: ludus bog [-b] [-d] [-s#] [-t#] [-w#] [+[+]] [boardspec]\n");
    EXPECT_THAT(run(ludus(arguments)), testing::FieldsAre(2, "", testing::AllOf(HasSubstr(cause), usage))) << cause;
  }
}

TEST_F(Classic, MkdictSortsAndCountsWhatItDrops) {
  const std::string list = "zoo\r\nRome\r\nit's\r\nat\r\nqat\r\nant\r\nOslo\r\nzoo\r\n";
  const Finished made = run(ludus({"mkdict"}), list);
  EXPECT_EQ(made.output, "ant\nzoo\n");
  EXPECT_EQ(made.errors,
            "Dropped 1 with an apostrophe: \"it's\" on line 3.\n"
            "Dropped 1 with a q that no u follows: \"qat\" on line 5.\n"
            "Dropped 2 names, such as \"Rome\" on line 2.\n"
            "Dropped 1 repeat: \"zoo\" on line 8.\n"
            "Dropped 1 too short: \"at\" on line 4.\n"
            "Kept 2 words.\n");
  EXPECT_EQ(output_of({"mkdict", "--bare-q", file_with("list", list)}), "ant\nqat\nzoo\n");
  EXPECT_THAT(run(ludus({"mkdict"}), "Rome\n"), testing::FieldsAre(1, "", HasSubstr("no word that can be used")));
}

TEST_F(Classic, MkindexIndexesADictionaryOrWhatMkdictWouldMake) {
  EXPECT_THAT(run(ludus({"mkindex"}), "ant\nqat\n"), testing::FieldsAre(0, "a      0      3\nq      4      7\n", ""));
  EXPECT_THAT(run(ludus({"mkindex"}), "ZOO\r\nQAT\r\nANT\r\n"),
              testing::FieldsAre(0, "a      0      3\nz      4      7\n", HasSubstr("what mkdict makes")));
}

TEST_F(Classic, BogUsesADictionaryAndItsIndex) {
  const std::string dictionary = file_with("dictionary", output_of({"mkdict"}, "vat\nzoo\nacdt\n"));
  const std::string index = file_with("index", output_of({"mkindex", dictionary}));
  EXPECT_EQ(output_of({"bog", "-b", "--dictionary", dictionary, "--index", index, board}), "acdt\nvat\n");
  file_with("dictionary", "acdt\nbat\nvat\n");
  EXPECT_THAT(run(ludus({"bog", "--dictionary", dictionary, "--index", index, "-b", board})),
              testing::FieldsAre(1, "", HasSubstr("does not belong")));
}

TEST_F(Classic, CalledByItsNameTheProgramIsThatCommand) {
  const auto by_link = [this](const char* name, const Strings& arguments) {
    Command command = ludus(arguments);
    command.arguments.front() = program_path(name);
    return run(command, "vat\nbat\n");
  };
  EXPECT_EQ(by_link("bog", {"-b", board}).output, "vat\nbat\n");
  EXPECT_EQ(by_link("mkdict", {}).output, "bat\nvat\n");
  EXPECT_THAT(by_link("mkindex", {}).output, testing::StartsWith("b      0      3\n"));
  EXPECT_EQ(by_link("bog", {"-b"}).errors,
            "bog: -b needs a boardspec.\nusage: bog [-b] [-d] [-s#] [-t#] [-w#] [+[+]] [boardspec]\n");
}

}  // namespace
}  // namespace ludus::test
