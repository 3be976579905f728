#include "tests/client-cli/end_to_end/lesson_fixture.hpp"

namespace ludus::test {
namespace {

using testing::ContainsRegex;

// The parameter is the command that leads to one owner's vocabularies.
class AnyOwnersVocabulary : public WithLesson, public testing::WithParamInterface<Strings> {
 protected:
  static Strings command(Strings arguments) {
    arguments.insert(arguments.begin(), GetParam().begin(), GetParam().end());
    return arguments;
  }
};

INSTANTIATE_TEST_SUITE_P(Owners, AnyOwnersVocabulary,
                         testing::Values(Strings{"vocabularies"}, Strings{"library", "vocabulary"},
                                         Strings{"class", "vocabulary"}),
                         [](const auto& owner) { return owner.param.front(); });

TEST_P(AnyOwnersVocabulary, IsPreviewedStoredSearchedAndPlayedByChapter) {
  EXPECT_THAT(teach(command({"check"}), three_chapters()),
              ContainsRegex("chapter 2 +noun +hircus.*--columns entry,meaning.*Read 42 words"));
  EXPECT_THAT(refusal_of(command({"show", "Book"})), HasSubstr("Book"));
  EXPECT_THAT(teach(command({"add", "Book"}), three_chapters()), HasSubstr("in chapters 1 to 3"));
  EXPECT_THAT(teach(command({"show", "Book", "--search", "HIRCI"})),
              testing::MatchesRegex("line 43 [^\n]*goat\nFound 1 word.\n"));
  EXPECT_THAT(teach({"library", "list"}), ContainsRegex("Book +vocabulary .* 42 +0 +chapters 1 to 3"));

  Process ada(pupil("Ada"));
  ada.wait_for_line("You are in lesson");
  EXPECT_THAT(refusal_of({"lesson", "start", "parimpar", "vocabulary=Book", "--chapters", "9"}), HasSubstr("9"));
  for (const auto& [typed, shown] :
       {std::pair("1-3", "1 to 3"), std::pair("1 to 2", "1 and 2"), std::pair("1,3", "1 and 3")}) {
    EXPECT_THAT(teach({"lesson", "start", "parimpar", "vocabulary=Book", "--chapters", typed}),
                HasSubstr(std::string("the list \"Book\", chapters ") + shown));
    teach({"lesson", "end"});
  }
}

TEST_P(AnyOwnersVocabulary, IsMendedLineByLineAndKeepsItsTextAndRoles) {
  const std::string list =
      "hircus -ī m\tx\tgoat\ntaeda, taedae\tx\ttorch\nlātrāre\tx\tbark\nhiāre\tx\tgape\nbālāre\tx\tbleat\n";
  EXPECT_THAT(teach(command({"add", "Farm", "--columns", "entry,ignored,meaning"}), list),
              HasSubstr("4 lines to mend"));
  EXPECT_THAT(teach(command({"mend", "Farm", "2", "taeda -ae f", "--chapter", "7"})),
              ContainsRegex("^line 2 +chapter 7 +noun +taeda, taedae, f. +torch\nThe list has 3 lines to mend"));
  EXPECT_THAT(teach(command({"confirm", "Farm", "3"})), ContainsRegex("lātrō, lātrāre.*2 lines to mend"));
  EXPECT_THAT(teach(command({"confirm", "Farm"})), ContainsRegex("hiō.*bālō.*0 lines to mend"));
  EXPECT_THAT(teach(command({"leave-out", "Farm", "1", "5"})), ContainsRegex("Line 1, .*Line 5, "));
  EXPECT_THAT(refusal_of(command({"mend", "Farm", "2", "xyzzy"})), HasSubstr("Nothing was changed"));
  EXPECT_THAT(teach(command({"show", "Farm"})), HasSubstr("It has 3 words: 1 noun, 0 adjectives and 2 verbs"));
  EXPECT_EQ(teach(command({"export", "Farm"})), list);

  EXPECT_THAT(refusal_of(command({"mend", "Farm", "9", "rēx"})), HasSubstr("no entry on line 9"));
  EXPECT_THAT(refusal_of(command({"confirm", "Farm", "2"})), HasSubstr("Line 2 has no suggestion"));
}

using ListAdmin = WithLesson;

TEST_F(ListAdmin, AColleagueGetsACopyThatReplacesNothing) {
  const std::string key = teach_for_json({"teachers", "add", "Cato"}).at("key");
  teach({"library", "vocabulary", "add", "Book"}, three_chapters());
  EXPECT_THAT(run(client({"admin", "--key", key, "library", "list"})).output, HasSubstr("no list yet"));
  EXPECT_EQ(teach({"library", "vocabulary", "copy", "Book", "cato", "Liber"}), "Cato has a copy, called \"Liber\".\n");
  EXPECT_THAT(refusal_of({"library", "vocabulary", "copy", "Book", "Cato", "Liber"}), HasSubstr("Liber"));
  EXPECT_THAT(refusal_of({"library", "vocabulary", "copy", "Book", "Nero"}), HasSubstr("There is Cato"));

  EXPECT_THAT(refusal_of({"library", "vocabulary", "remove", "Book"}), HasSubstr("Pass --yes"));
  teach({"library", "vocabulary", "remove", "Book", "--yes"});
  EXPECT_EQ(run(client({"admin", "--key", key, "library", "vocabulary", "export", "Liber"})).output, three_chapters());
}

TEST_F(ListAdmin, ATeachersTargetListIsPlayedByChapter) {
  EXPECT_THAT(teach({"library", "target-list", "add", "Pets", "--columns", "chapter,word"}, "1,cat\n1,hen\n2,dog\n"),
              HasSubstr("Stored 3 words, in chapters 1 and 2."));
  EXPECT_THAT(teach({"class", "show"}), ContainsRegex("Pets +target-list +teacher +3"));
  Process ada(pupil("Ada"));
  ada.wait_for_line("You are in lesson");
  teach({"lesson", "start", "target-word", "target_list=Pets", "chapters=2"});
  ada.wait_for_line("It is your turn");
  ada.write("dog\n");
  ada.wait_for_line("The game is over.");
}

TEST_F(ListAdmin, ARosterTakesAnEncodingAndRoles) {
  const std::string roster = write_file("7b.csv", "7;Nowak;\xA3ucja\n8;Kowalski;Micha\xB3\n");
  EXPECT_THAT(refusal_of({"class", "roster", roster}), HasSubstr("--encoding"));
  EXPECT_THAT(
      teach({"class", "roster", roster, "--encoding", "windows-1250", "--columns", "ignored,surname,first_name"}),
      ContainsRegex("Column 3: first_name.*Łucja Nowak.*Michał Kowalski.*Added 2 pupils"));
}

}  // namespace
}  // namespace ludus::test
