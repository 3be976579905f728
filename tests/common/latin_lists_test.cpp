#include <gmock/gmock.h>

#include "common/files/files.hpp"
#include "common/latin/lists/vocabulary.hpp"
#include "common/text/ascii.hpp"
#include "common/text/decode.hpp"
#include "protocol/json.hpp"
#include "tests/support/public_data.hpp"

namespace ludus::latin {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Texts = std::vector<std::string>;

VocabularyReading reading_of(std::string text) { return read_vocabulary({.text = std::move(text)}); }

Texts words_in(const VocabularyReading& reading) {
  Texts words;
  for (const ListedWord& word : reading.words) {
    words.push_back(
        (is_inflected(word.part) ? entry_of(*word.inflected) : std::string(name_of(word.part)) + " " + word.entry) +
        ": " + word.meaning + (word.chapter.empty() ? "" : " @" + word.chapter));
  }
  return words;
}

Texts roles_in(const VocabularyReading& reading) {
  Texts roles;
  for (const tables::Column& column : reading.columns) roles.emplace_back(name_of(column.role));
  return roles;
}

// "LINE: REASON => SUGGESTION"
Texts notes_in(const std::vector<LineNote>& notes) {
  Texts texts;
  for (const LineNote& note : notes) {
    texts.push_back(std::to_string(note.line) + ": " + note.reason +
                    (note.suggestion ? " => " + note.suggestion->entry : ""));
  }
  return texts;
}

auto asked(const char* line, const char* suggestion) {
  return testing::AllOf(testing::StartsWith(line), testing::EndsWith(std::string(" => ") + suggestion));
}

TEST(LatinLists, NotesOnGrammarInRunOnLinesStayOutOfTheMeanings) {
  const VocabularyReading reading = reading_of(
      "in, prep. + abl., in, on\nad, prep. + acc., at, to\nmē, pron., me, myself\ntē, abl. and acc. sg., you\n"
      "et, conj., and; adv., even\nporta, portae, f., gate; entrance\namō, amāre, amāvī, amātum, to love, like\n"
      "fīlia, fīliae, f., dat. and abl. pl. fīliābus, daughter\nnōn, adv., not\n");
  Texts meanings;
  for (const ListedWord& word : reading.words) meanings.push_back(word.meaning);
  EXPECT_THAT(meanings, ElementsAre("in, on", "at, to", "me, myself", "you", "and; adv., even", "gate; entrance",
                                    "to love, like", "not"));
  EXPECT_THAT(notes_in(reading.problems), ElementsAre(HasSubstr("8: \"fīliābus\" does not fit")));
}

TEST(LatinLists, FilesAsSpreadsheetsAndFlashcardsSaveThemReadAlike) {
  const char* anki =
      "#separator:tab\n#html:true\n<b>cūria</b>,&nbsp;-ae, f. [sound:a.mp3]\thall,<br>senate\n"
      "<div>l&imacr;b&#333; (1)</div>\t<i>to pour</i>\n";
  for (const char* file : {
           "```text\ncūria, -ae, f.: hall, senate\n-----\nlībō (1): to pour\n```\n",
           "Latin,English\n\"cūria, -ae, f.\",\"hall, senate\"\n,\nlībō (1),to pour\n",
           "sep=;\nMy words;;;\ncūria;cūriae;f;hall, senate\nlībō;lībāre;;to pour",
           "My Fourth Test\t\ncūria, cūriae, f.\thall, senate\n\nlībō, -āre\tto pour\n",
           "cûria, -ae, f.\thall, senate\nlîbô (1)\tto pour\n",
           "cūria, -ae, f.\thall, senate;cūria -ae f\tagain;lībō (1)\tto pour",
           "\"cūria,\ncūriae, f.\",\"hall, senate\"\n# verbs\nlībō (1),to pour\ncūria -ae f,again\n",
           "hall, senate\tcūria, -ae, f.\nto pour\tlībō (1)\n",
           "Term\tDefinition\nhall, senate\tcūria, -ae, f.\nto pour\tlībō (1)\n",
           "cūria\tcūriae, f., hall, senate\nlībō\tlībāre, lībāvī, lībātum - to pour\n",
           "cūria,cūriae,f,hall,senate\nlībō,lībāre,lībāvī,lībātum,to pour\n",
           "1. cūria, -ae, f. - hall, senate\n2. lībō (1) - to pour\n",
           "Mot;Sens;Forme\ncūria;hall, senate;cūria, ae, f\nlībō;to pour;lībō, as, āre\n",
           anki,
       }) {
    const VocabularyReading list = reading_of(file);
    EXPECT_THAT(words_in(list),
                ElementsAre("cūria, cūriae, f.: hall, senate", "lībō, lībāre, lībāvī, lībātum: to pour"))
        << file;
    EXPECT_THAT(notes_in(list.problems), IsEmpty()) << file;
  }
}

TEST(LatinLists, AMeaningMayStandOnTheLineBelow) {
  EXPECT_THAT(
      words_in(reading_of("cūria, -ae, f.\nhall\nlībō (1)\nto pour\nrēx\nruler\n")),
      ElementsAre("cūria, cūriae, f.: hall", "lībō, lībāre, lībāvī, lībātum: to pour", "rēx, rēgis, m.: ruler"));
}

TEST(LatinLists, AListThatIsNotUnderstoodGivesNoWordByChance) {
  std::string text = "- dare, audeo, audēre\n- at length, tandem\n";
  for (int line = 0; line < 20; ++line) text += "- king, rēx, rēgis\n";
  const VocabularyReading list = reading_of(text);
  EXPECT_THAT(words_in(list), IsEmpty());
  EXPECT_EQ(list.problems.size(), 22U);
}

TEST(LatinLists, ACommaIsEnoughBeforeTheMeaningOfASmallWord) {
  EXPECT_THAT(words_in(reading_of("- et, and\n- hic, haec, hoc, this\n- in + abl., on\n- rēx, rēgis, m., king\n")),
              ElementsAre("conjunction et: and", "pronoun hic, haec, hoc: this", "preposition in + abl.: on",
                          "rēx, rēgis, m.: king"));
}

TEST(LatinLists, ColumnsGetTheirRolesFromTheirCells) {
  const VocabularyReading list = reading_of(
      "1\tfūnis\tfunis\tfūnis\tm\tnoun\trope\t7\n2\tcūria\tcuria\tcūriae\tf\tnoun\thall\t7\n"
      "3\tsalsus\tsalsus\tsalsa, salsum\t\tadj\tsalty\t9\n4\tclam\tclam\t\t\tadv\tsecretly\t9\n");
  EXPECT_THAT(roles_in(list),
              ElementsAre("ignored", "entry", "ignored", "forms", "gender", "part", "meaning", "chapter"));
  EXPECT_THAT(words_in(list), ElementsAre("fūnis, fūnis, m.: rope @7", "cūria, cūriae, f.: hall @7",
                                          "salsus, salsa, salsum: salty @9", "adverb clam: secretly @9"));
  EXPECT_THAT(list.chapters, ElementsAre("7", "9"));
}

TEST(LatinLists, CellsOverruleAHeaderThatMisleads) {
  std::string text = "Topic,Lesson vocabulary,English,Lesson\n";
  for (const char* word : {"rosa", "via", "aqua", "terra", "silva", "porta", "toga", "unda", "lūna", "hōra"}) {
    text.append("Things,").append(word).append(",some ").append(word).append(",3\n");
  }
  EXPECT_THAT(roles_in(reading_of(text)), ElementsAre("ignored", "entry", "meaning", "chapter"));
}

TEST(LatinLists, TheTeachersRolesWin) {
  VocabularySource source{.text = "cūria, -ae, f.;hall;Rathaus;1\nlībō (1);to pour;gießen;2\n",
                          .columns = tables::roles_named("entry,ignored,meaning,chapter")};
  EXPECT_THAT(words_in(read_vocabulary(source)),
              ElementsAre("cūria, cūriae, f.: Rathaus @1", "lībō, lībāre, lībāvī, lībātum: gießen @2"));
  source.columns = tables::roles_named("meaning,meaning");
  EXPECT_THROW(read_vocabulary(source), std::invalid_argument);
}

TEST(LatinLists, NeitherLatinNorAGenderIsTakenFromAnotherColumn) {
  EXPECT_THAT(
      words_in(reading_of("hic, haec, hoc\tthis, the\nopus est\tthere is a need\nfūnis, -is, m.\trope\n")),
      ElementsAre("pronoun hic, haec, hoc: this, the", "other opus est: there is a need", "fūnis, fūnis, m.: rope"));
  const VocabularyReading german = reading_of("mēnsa;Tisch (m);M\nlūna;Mond (m);C\nfūnis, fūnis;Seil (n);N\n");
  EXPECT_THAT(words_in(german), ElementsAre("mēnsa, mēnsae, f.: Tisch (m)", "lūna, lūnae, f.: Mond (m)"));
  EXPECT_THAT(notes_in(german.problems), ElementsAre(HasSubstr("3: Add the gender")));
  // Here the built-in nouns show that the marks are about the Latin.
  EXPECT_THAT(words_in(reading_of("mēnsa\ttable (f)\nlūna\tmoon (f)\nrēx\tking (m)\nfūnis, fūnis\trope (m)\n")),
              ElementsAre("mēnsa, mēnsae, f.: table", "lūna, lūnae, f.: moon", "rēx, rēgis, m.: king",
                          "fūnis, fūnis, m.: rope"));
}

TEST(LatinLists, ARowUnlikeItsNeighboursIsPutToTheTeacher) {
  std::string text;
  for (const char* word : {"rosa", "via", "aqua", "terra", "silva", "porta", "toga", "unda", "lūna", "hōra"}) {
    text += std::string(word) + ",a " + word[0] + "-thing\n";
  }
  const VocabularyReading list = reading_of(text + "rēx,rēgis,m.,king\nrope,\"fūnis, -is, m.\"\nFamilia\n");
  EXPECT_EQ(list.words.size(), 10U);
  EXPECT_THAT(notes_in(list.problems), ElementsAre(asked("11", "rēx, rēgis, m."), asked("12", "fūnis, fūnis, m."),
                                                   HasSubstr("13: This line has no meaning")));
  EXPECT_EQ(list.problems.at(0).suggestion.value().meaning, "king");
  EXPECT_EQ(list.problems.at(1).suggestion.value().meaning, "rope");
}

TEST(LatinLists, ATypedListMayLeaveSomeMeaningsOut) {
  EXPECT_THAT(words_in(reading_of("taeda -ae f: torch\nfūnis -is m: rope\nsed: but\nlībō (1)\nrēx\n")),
              ElementsAre("taeda, taedae, f.: torch", "fūnis, fūnis, m.: rope", "conjunction sed: but",
                          "lībō, lībāre, lībāvī, lībātum: ", "rēx, rēgis, m.: king"));
}

TEST(LatinLists, EveryLineIsAccountedForByItsNumber) {
  const VocabularyReading list = reading_of("Stage 9\n\nrēx\nxyzzy\ndumtaxat\nrēx, rēgis, m.\nscalpō, scalpere\n");
  EXPECT_THAT(words_in(list),
              ElementsAre("rēx, rēgis, m.: king @9", "adverb dumtaxat:  @9", "scalpō, scalpere, –, –:  @9"));
  EXPECT_THAT(notes_in(list.problems),
              ElementsAre(HasSubstr("4: Give a dictionary entry"), HasSubstr("7: Add the perfect")));
  EXPECT_THAT(notes_in(list.skipped), ElementsAre("1: A title or heading.", "6: A repeat of line 3."));
}

TEST(LatinLists, ChaptersComeFromHeadingsOrFromMergedCells) {
  EXPECT_THAT(words_in(reading_of("Caput X\nrēx: king\n## Verbs\nsed: but\nLektion 2\nrēx: king\n")),
              ElementsAre("rēx, rēgis, m.: king @10", "conjunction sed: but @10", "rēx, rēgis, m.: king @2"));
  EXPECT_THAT(words_in(reading_of("My words\nPeople:\nrēx: king\nmāter: mother\nAnimals\ncanis: dog\nlupus: wolf\n")),
              ElementsAre("rēx, rēgis, m.: king @People", "māter, mātris, f.: mother @People",
                          "canis, canis, m./f.: dog @Animals", "lupus, lupī, m.: wolf @Animals"));
  EXPECT_THAT(reading_of("sed: but\nStage 2\nrēx: king\n").notes,
              ElementsAre(HasSubstr("No chapter is given for 1 word, from line 1")));
  EXPECT_THAT(reading_of("I\nrēx: king\nsed: but\nII\net: and\n").chapters, ElementsAre("1", "2"));
  EXPECT_THAT(reading_of("Oppitunti 3\nrēx: kuningas\nsed: mutta\nOppitunti 4\net: ja\n").chapters,
              ElementsAre("3", "4"));
  EXPECT_THAT(words_in(reading_of("Unit,Latin,English\nHome,rēx,king\n,sed,but\nWar,et,and\n,nōn,not\n")),
              ElementsAre("rēx, rēgis, m.: king @Home", "conjunction sed: but @Home", "conjunction et: and @War",
                          "adverb nōn: not @War"));
}

TEST(LatinLists, SuggestionsAreNotWordsUntilTheyAreConfirmed) {
  const VocabularySource source{.text =
                                    "amāre: love\nnatāre: swim\nrepōnere: put back\nlatebra: den\npudēre: shame\n"
                                    "aurīga, -ae: driver\nvehiculum: cart\nabscēdere: leave\ndēmere: take off\n"};
  const VocabularyReading list = read_vocabulary(source);
  EXPECT_THAT(words_in(list), ElementsAre("amō, amāre, amāvī, amātum: love"));
  const VocabularyReading confirmed = read_vocabulary(with_suggestions(source, list));
  EXPECT_THAT(words_in(confirmed),
              ElementsAre("amō, amāre, amāvī, amātum: love", "natō, natāre, natāvī, natātum: swim",
                          "repōnō, repōnere, reposuī, repositum: put back", "latebra, latebrae, f.: den",
                          "pudet, pudēre, –: shame", "aurīga, aurīgae, m.: driver", "vehiculum, vehiculī, n.: cart",
                          "abscēdō, abscēdere, abscessī, abscessum: leave", "dēmō, dēmere, –, –: take off"));
  EXPECT_THAT(notes_in(confirmed.problems), IsEmpty());
}

TEST(LatinLists, ACorrectionFollowsItsLineWhereverThatMoves) {
  const VocabularySource source{
      .text = "Stage 2\nsed: but\ntoga, togea: robe\nxyzzy: magic\nrēx: king\n",
      .corrections = {
          {.source = "toga, togea: robe", .entry = "toga, togae, f."},
          {.source = "xyzzy: magic", .entry = ""},
          {.source = "sed: but", .entry = "sed etiam", .meaning = "but also", .chapter = "III", .part = Part::other},
          {.source = "a line that is gone", .entry = "rosa"}}};
  const VocabularyReading list = read_vocabulary(source);
  EXPECT_THAT(words_in(list),
              ElementsAre("other sed etiam: but also @3", "toga, togae, f.: robe @2", "rēx, rēgis, m.: king @2"));
  EXPECT_THAT(notes_in(list.problems), IsEmpty());
}

TEST(LatinLists, AWordWithoutMacronsCostsTheListNothing) {
  EXPECT_THAT(words_in(reading_of("rex regis m\ntaeda, taedae, f.")),
              ElementsAre("rex, regis, m.: king", "taeda, taedae, f.: "));
  EXPECT_THAT(words_in(reading_of("rex regis m\nfībula -ae f")),
              ElementsAre("rēx, rēgis, m.: king", "fībula, fībulae, f.: "));
  VocabularySource mixed{.text = "fībula -ae f\nhircus, hirci, m."};
  EXPECT_THAT(words_in(read_vocabulary(mixed)), ElementsAre("fībula, fībulae, f.: "));
  EXPECT_THAT(notes_in(read_vocabulary(mixed).problems), ElementsAre(asked("2", "hircus, hircī, m.")));
  mixed.may_drop_macrons = true;
  EXPECT_THAT(words_in(read_vocabulary(mixed)), ElementsAre("fibula, fibulae, f.: ", "hircus, hirci, m.: "));
  EXPECT_THAT(read_vocabulary(mixed).notes, ElementsAre(HasSubstr("Line 2 has no macrons")));
}

TEST(LatinLists, MacronsThatABuiltInWordContradictsAreTheTeachersToSettle) {
  VocabularySource source{.text = "cūria -ae f\nmīlēs, mīlitis, m."};
  EXPECT_THAT(notes_in(read_vocabulary(source).problems), ElementsAre(asked("2", "mīles, mīlitis, m.")));
  EXPECT_EQ(read_vocabulary(source).words.size(), 1U);
  source.corrections = {{.source = "mīlēs, mīlitis, m.", .entry = "mīlēs, mīlitis, m."}};
  EXPECT_EQ(read_vocabulary(source).words.back().entry, "mīlēs, mīlitis, m.");
}

TEST(LatinLists, TeachersFilesGiveTheirRightReadings) {
  const std::optional<std::string> all = read_file(test::teachers_files() / "expected.json");
  if (!all) GTEST_SKIP() << "The teachers' files are absent.";
  const Json files = Json::parse(*all);
  size_t lists = 0;
  for (const auto& [name, expected] : files.items()) {
    if (!expected.contains("words")) continue;
    ++lists;
    std::vector<ListedWord> words = reading_of(decode_text(read_file(test::teachers_files() / name).value())).words;
    std::erase_if(words, [](const ListedWord& word) { return !is_inflected(word.part); });
    ASSERT_EQ(words.size(), expected["words"].size()) << name;
    for (size_t place = 0; place < words.size(); ++place) {
      const Json& word = expected["words"][place];
      EXPECT_THAT(words[place].entry, testing::StartsWith(word["entry"].get<std::string>())) << name;
      EXPECT_THAT(words[place].meaning, testing::StartsWith(word["meaning"].get<std::string>())) << name;
      EXPECT_EQ(words[place].chapter, word.value("chapter", words[place].chapter)) << name;
    }
  }
  EXPECT_GT(lists, 0U);
}

TEST(LatinLists, MacronsThatOnlyMarkTheInfinitiveAreNotShown) {
  EXPECT_THAT(words_in(reading_of("rumino, rumināre\nfrigeo, frigēre, frixi\n")),
              ElementsAre("rumino, ruminare, ruminavi, ruminatum: ", "frigeo, frigere, frixi, –: "));
}

TEST(LatinLists, OtherWordsLoseTheirMacronsWithTheRest) {
  EXPECT_THAT(
      words_in(reading_of("rex, regis, m.: king\ncontrā (Präp.): against\nàpud (Präp. + Akk.): at\n")),
      ElementsAre("rex, regis, m.: king", "preposition contra: against", "preposition apud (Präp. + Akk.): at"));
}

TEST(LatinLists, LimitsAreNamed) {
  const auto refusal = [](const std::string& file) -> std::string {
    try {
      return std::to_string(reading_of(file).words.size());
    } catch (const std::invalid_argument& error) {
      return error.what();
    }
  };
  EXPECT_THAT(refusal(std::string(max_vocabulary_bytes + 1, '\n')), HasSubstr("1 MiB"));
  EXPECT_THAT(refusal(join_terminated(std::vector<std::string_view>(max_vocabulary_rows + 1, "x"), '\n')),
              HasSubstr("3000 lines"));
  const Correction again{.source = "rēx", .entry = "rosa"};
  EXPECT_THROW(read_vocabulary({.text = "rēx", .corrections = {again, again, again, again}}), std::invalid_argument);
  EXPECT_THAT(read_entry(std::string(longest_line + 1, 'a')).problem, HasSubstr("1000 characters"));
  EXPECT_THAT(read_entry(std::string(longest_word + 1, 'a') + " -ae f").problem, HasSubstr("30 letters"));
  EXPECT_EQ(read_entry("rēx: a\x1B[2Jb").word.value().meaning, "a\uFFFD[2Jb");
}

}  // namespace
}  // namespace ludus::latin
