#include "protocol/json.hpp"
#include "tests/client-cli/end_to_end/latin_fixture.hpp"

namespace ludus::test {
namespace {

using testing::FieldsAre;
using testing::StartsWith;
using LatinCommands = WithHome;

TEST_F(LatinCommands, FormsPrintsALineForEachCell) {
  EXPECT_THAT(
      run(ludus({"latin", "forms", "moenia -ium n. pl."})),
      FieldsAre(0,
                "nom.pl\tmoenia\ngen.pl\tmoenium\ndat.pl\tmoenibus\nacc.pl\tmoenia\nabl.pl\tmoenibus\nvoc.pl\tmoenia\n",
                ""));
  EXPECT_THAT(run(ludus({"latin", "forms", "xyzzy"})), FieldsAre(1, "", HasSubstr("Give a dictionary entry")));
}

TEST_F(LatinCommands, FormsGoesOnAfterAnEntryThatItCannotRead) {
  const Finished forms = run(ludus({"latin", "forms", "-"}), "xyzzy\r\n\r\nurbs -is f\r\nregō, regere\r\n");
  EXPECT_THAT(forms, FieldsAre(1, StartsWith("urbs -is f\tnom.sg\turbs\n"), StartsWith("ludus: xyzzy: ")));
  EXPECT_THAT(forms.output, HasSubstr("\nregō, regere\tperf.ind.act.3.pl\trēxērunt|rēxēre\n"));
}

TEST_F(LatinCommands, ParseGivesEveryReading) {
  EXPECT_THAT(run(ludus({"latin", "parse", "REGERIS"})).output,
              testing::MatchesRegex("regeris\tpres.ind.pass.2.sg\tregō, [^\n]*\nregēris\tfut.ind.pass.2.sg\t[^\n]*\n"));
  EXPECT_THAT(run(ludus({"latin", "parse", "hircō"})), FieldsAre(1, "", HasSubstr("No word in the vocabulary")));
  EXPECT_EQ(run(ludus({"latin", "parse", "hircōs", "--list", "-"}), "hircus -ī m: goat").output,
            "hircōs\tacc.pl\thircus, hircī, m.\tgoat\n");
}

TEST_F(LatinCommands, ParseGivesTheCommonReadingFirst) {
  EXPECT_THAT(run(ludus({"latin", "parse", "amare"})).output, StartsWith("amāre\tpres.inf.act\tamō, "));
  EXPECT_THAT(run(ludus({"latin", "parse", "uirumque"})).output, StartsWith("virum-que\tacc.sg\tvir, "));
}

TEST_F(LatinCommands, ParseReadsLinesAndGoesOnAfterBadOnes) {
  const std::string input =
      "\uFEFFSeruum\r\n\r\nxyzzy\r\xE9\n" + std::string(100000, 'a') + "\n# note\n \"jussisse,\" ";
  const Finished parsed = run(ludus({"latin", "parse", "-"}), input);
  EXPECT_EQ(parsed.status, 0);
  EXPECT_THAT(parsed.output, AllOf(StartsWith("Seruum\tservum\tacc.sg\tservus, servī, m.\t"),
                                   HasSubstr("\n\"jussisse,\"\tiussisse\tperf.inf.act\tiubeō, ")));
  EXPECT_THAT(parsed.errors, testing::MatchesRegex("ludus: line 3: No word[^\n]*\"xyzzy\".\n"
                                                   "ludus: line 4: It is not UTF-8[^\n]*\n"
                                                   "ludus: line 5: It has more than 200 bytes[^\n]*\n"));
  EXPECT_THAT(run(ludus({"latin", "parse", "-"}), "xyzzy\n"), FieldsAre(1, "", HasSubstr("xyzzy")));
  EXPECT_THAT(run(ludus({"latin", "parse", "-"})), FieldsAre(0, "", ""));
  EXPECT_THAT(run(ludus({"latin", "parse", "-", "--encoding", "windows-1252"}), "r\xEAx\n").output,
              StartsWith("rêx\trēx\tnom.sg\t"));
  EXPECT_THAT(run(ludus({"latin", "parse", "-", "--list", "-"})), FieldsAre(1, "", HasSubstr("cannot both")));
}

TEST_F(LatinCommands, CheckNamesTheLinesToMend) {
  EXPECT_THAT(run(ludus({"latin", "check", "-"}), "hircus -ī m\tgoat\nsed\tbut\n"),
              FieldsAre(0, HasSubstr("line 1: noun: hircus, hircī, m.: goat\nline 2: conjunction: sed: but\n"), ""));
  EXPECT_THAT(run(ludus({"latin", "check", "-"}), "hircus -ī m\ntaeda, taedae\n"),
              FieldsAre(1, HasSubstr("1 line to mend"), StartsWith("line 2: \"taeda, taedae\". Add the gender")));
  EXPECT_THAT(run(ludus({"latin", "check", "-"})), FieldsAre(1, testing::_, HasSubstr("no entry")));
}

TEST_F(LatinCommands, CheckGivesColumnsAndChaptersAndTakesOtherRoles) {
  const char* list = "Latin\tEnglish\tStage\tNotes\nhircus -ī m\tgoat\t3\tBock\ntaeda -ae f\ttorch\t4\tFackel\n";
  EXPECT_THAT(run(ludus({"latin", "check", "-"}), list).output,
              AllOf(HasSubstr("line 2: noun: hircus, hircī, m.: goat [chapter 3]\n"),
                    HasSubstr("Column 2, headed \"English\": meaning"), HasSubstr("--columns entry,meaning,chapter."),
                    HasSubstr("in chapters 3 and 4")));
  const Json report = parse_json(
      run(ludus({"latin", "check", "-", "--json", "--columns", "entry,ignored,ignored,meaning"}), list).output);
  EXPECT_EQ(report.at("words").at(0).at("meaning"), "Bock");
  EXPECT_EQ(report.at("words").at(0).at("chapter"), nullptr);
  EXPECT_THAT(run(ludus({"latin", "check", "-", "--columns", "entry,colour"}), list),
              FieldsAre(1, "", HasSubstr("colour")));
}

TEST_F(LatinCommands, ASuggestionCountsOnlyOnceItIsConfirmed) {
  const char* list = "hircus -ī m\tgoat\nlātrāre\tbark\n";
  EXPECT_THAT(run(ludus({"latin", "check", "-"}), list),
              FieldsAre(1, HasSubstr("add --confirm"), HasSubstr("Suggestion: verb: lātrō, lātrāre")));
  EXPECT_THAT(run(ludus({"latin", "check", "-", "--confirm"}), list),
              FieldsAre(0, HasSubstr("line 2: verb: lātrō, lātrāre"), ""));
  EXPECT_EQ(run(ludus({"latin", "parse", "lātrat", "--vocabulary", "-"}), list).status, 1);
  EXPECT_THAT(run(ludus({"latin", "parse", "lātrat", "--vocabulary", "-", "--confirm"}), list).output,
              StartsWith("lātrat\tpres.ind.act.3.sg"));
}

TEST_F(LatinCommands, AWordWithoutItsMacronsIsAskedAboutUnlessTheyAreOptional) {
  const std::string list = forty_entries("\n") + "hircus, hirci, m.\tgoat\n";
  EXPECT_THAT(run(ludus({"latin", "check", "-"}), list), FieldsAre(1, HasSubstr("with macrons"), HasSubstr("line 41")));
  EXPECT_THAT(run(ludus({"latin", "check", "-", "--macrons", "optional"}), list),
              FieldsAre(0, HasSubstr("without macrons"), ""));
}

TEST_F(LatinCommands, EveryCommandThatNeedsNoServerTakesAnEncoding) {
  const std::string entry =
      "taeda, taedae, f.\tfl\xE9"
      "au\n";
  const std::string words = "vat\ncaf\xE9\n";
  const std::vector<std::pair<Strings, std::string>> commands{{{"latin", "check", "-"}, entry},
                                                              {{"latin", "forms", "-"}, entry},
                                                              {{"latin", "parse", "taedam", "--list", "-"}, entry},
                                                              {{"mkdict"}, words},
                                                              {{"mkindex"}, words},
                                                              {{"bog", "-b", example_board}, words}};
  for (auto [arguments, input] : commands) {
    EXPECT_THAT(run(ludus(arguments), input), FieldsAre(1, "", AllOf(HasSubstr("0xE9"), HasSubstr("--encoding"))));
    arguments.insert(arguments.end(), {"--encoding", "windows-1252"});
    const Finished finished = run(ludus(arguments), input);
    EXPECT_EQ(finished.status, 0) << finished.errors;
    EXPECT_THAT(finished.output, input == entry ? HasSubstr("fléau") : HasSubstr("v"));
  }
  EXPECT_THAT(run(ludus({"latin", "check", "-"}), "PK\3\4").errors,
              AllOf(HasSubstr("workbook"), Not(HasSubstr("--encoding"))));
}

class VocabularyAdmin : public WithServer {
 protected:
  Finished manage(Strings arguments, std::string_view input = "") const {
    arguments.insert(arguments.begin(), {"admin", "--token", ServerProcess::admin_token, "vocabularies"});
    return run(client(std::move(arguments)), input);
  }
};

TEST_F(VocabularyAdmin, AddsShowsExportsAndRemovesLists) {
  const char* list = "hircus -ī m\tgoat\ntaeda, taedae\n";
  EXPECT_THAT(manage({"add", "Year 8/a"}, list),
              FieldsAre(0, testing::AllOf(HasSubstr("1 noun"), HasSubstr("Add the gender")), ""));
  EXPECT_THAT(manage({"add", "b"}, "xyzzy\n"), FieldsAre(1, HasSubstr("xyzzy"), HasSubstr("nothing was stored")));
  EXPECT_THAT(manage({"list"}).output, StartsWith("Year 8/a: 1 noun"));
  EXPECT_THAT(manage({"show", "year 8/A"}).output, testing::ContainsRegex("^line 1 +noun +hircus, hircī, m. +goat\n"));
  EXPECT_EQ(parse_json(manage({"show", "Year 8/a", "--json"}).output).at("problems").size(), 1U);
  EXPECT_EQ(manage({"export", "Year 8/a"}).output, list);
  EXPECT_EQ(manage({"remove", "Year 8/a"}).output, "The list \"Year 8/a\" is removed.\n");
  EXPECT_THAT(manage({"show", "Year 8/a"}), FieldsAre(1, "", HasSubstr("no vocabulary")));
}

}  // namespace
}  // namespace ludus::test
