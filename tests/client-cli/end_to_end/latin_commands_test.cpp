#include "protocol/json.hpp"
#include "tests/client-cli/end_to_end/fixture.hpp"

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

TEST_F(LatinCommands, CheckNamesTheLinesToMend) {
  EXPECT_THAT(run(ludus({"latin", "check", "-"}), "hircus -ī m\tgoat\nsed\tbut\n"),
              FieldsAre(0, HasSubstr("line 1: noun: hircus, hircī, m.: goat\nline 2: skipped"), ""));
  EXPECT_THAT(run(ludus({"latin", "check", "-"}), "hircus -ī m\ntaeda, taedae\n"),
              FieldsAre(1, HasSubstr("1 line to mend"), StartsWith("line 2: \"taeda, taedae\". Add the gender")));
  EXPECT_THAT(run(ludus({"latin", "check", "-"})), FieldsAre(1, testing::_, HasSubstr("no entry")));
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
  EXPECT_THAT(manage({"add", "b"}, "xyzzy\n"), FieldsAre(1, HasSubstr("was not stored"), ""));
  EXPECT_THAT(manage({"list"}).output, StartsWith("Year 8/a: 1 noun"));
  EXPECT_THAT(manage({"show", "year 8/A"}).output, StartsWith("hircus, hircī, m.: goat\n"));
  EXPECT_EQ(parse_json(manage({"show", "Year 8/a", "--json"}).output).at("problems").size(), 1U);
  EXPECT_EQ(manage({"export", "Year 8/a"}).output, list);
  EXPECT_EQ(manage({"remove", "Year 8/a"}).output, "The list \"Year 8/a\" is removed.\n");
  EXPECT_THAT(manage({"show", "Year 8/a"}), FieldsAre(1, "", HasSubstr("no vocabulary")));
}

}  // namespace
}  // namespace ludus::test
