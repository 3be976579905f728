#include <gmock/gmock.h>

#include "common/latin/entries/known_words.hpp"
#include "common/latin/entry.hpp"
#include "common/latin/inflect.hpp"
#include "common/latin/spelling.hpp"
#include "common/random/random.hpp"
#include "common/text/ascii.hpp"
#include "common/text/decode.hpp"
#include "common/text/unicode.hpp"

namespace ludus::latin {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Pairs = std::initializer_list<std::pair<const char*, const char*>>;

std::string outcome_of(const ReadEntry& entry) {
  if (entry.is_other_part) return "other";
  return entry.problem.empty() ? marked_entry_of(entry.word.value()) : entry.problem;
}

std::string by_rule(const std::string& line) {
  return outcome_of(read_entries({.text = line, .may_have_meaning = true}, KnownWords({})).front());
}

TEST(LatinEntries, ShortEntriesReadLikeFullOnesByRuleAlone) {
  for (const auto& [typed, full] : Pairs{
           {"fāma, -ae, f.", "fāma, fāmae, f."},
           {"mēnsa ae f", "mēnsa, mēnsae, f."},
           {"fāma, - ae, f", "fāma, fāmae, f."},
           {"regiō -ōnis f.", "regiō, regiōnis, f."},
           {"imāgō -inis f.", "imāgō, imāginis, f."},
           {"tempestās -tātis f.", "tempestās, tempestātis, f."},
           {"tempestās tātis f.", "tempestās, tempestātis, f."},
           {"mōns -tis m.", "mōns, montis, m."},
           {"clāmor -is m.", "clāmor, clāmōris, m."},
           {"ager -grī m.", "ager, agrī, m."},
           {"puer -ī m.", "puer, puerī, m."},
           {"ātrium, ātri(ī), n.", "ātrium, ātriī, n."},
           {"ōstium -(i)ī n.", "ōstium, ōstiī, n."},
           {"moenia -ium n. pl.", "moenia, moenium, n. pl."},
           {"arma armorum n plural", "arma, armorum, n. pl."},
           {"cīvis -is m/f", "cīvis, cīvis, m./f."},
           {"cīvis -is m and f", "cīvis, cīvis, m./f."},
           {"cīvis, cīvis, c.", "cīvis, cīvis, m./f."},
           {"cūria (f)", "cūria, cūriae, f."},
           {"servus I m", "servus, servi, m."},
           {"ōrō (1)", "ōrō, ōrāre, ōrāvī, ōrātum"},
           {"laudō -āre", "laudō, laudāre, laudāvī, laudātum"},
           {"portō, portāre, portāvī", "portō, portāre, portāvī, portātum"},
           {"mūniō (4)", "mūniō, mūnīre, mūnīvī, mūnītum"},
           {"praebeō -ēre -uī -itum", "praebeō, praebēre, praebuī, praebitum"},
           {"retineō -tinēre -tinuī -tentum", "retineō, retinēre, retinuī, retentum"},
           {"reddō -ere -didī -ditum", "reddō, reddere, reddidī, redditum"},
           {"cōnsistō -ere -stitī", "cōnsistō, cōnsistere, cōnstitī, –"},
           {"exigō -ere -ēgī -āctum", "exigō, exigere, exēgī, exāctum"},
           {"minuō -ere -uī -ūtum", "minuō, minuere, minuī, minūtum"},
           {"capio capere cepi captus", "capio, capere, cepi, captum"},
           {"valeō, valēre, valuī, valitūrum", "valeō, valēre, valuī, valitūrus [no passive]"},
           {"stertō, stertere, stertuī, –", "stertō, stertere, stertuī, –"},
           {"experior -perīrī -pertus sum", "experior, experīrī, expertus sum"},
           {"pāreō, pārēre, pāruī + dat.", "pāreō, pārēre, pāruī, – + dat. [no passive]"},
           {"laedō, laedere, laesī, laesum (tr.)", "laedō, laedere, laesī, laesum [passive]"},
           {"honestus -a -um", "honestus, honesta, honestum"},
           {"brevis -e", "brevis, breve"},
           {"celer -is -e", "celer, celeris, celere"},
           {"piger -gra -grum", "piger, pigra, pigrum"},
           {"ingēns, gen. ingentis", "ingēns, gen. ingentis"},
           {"audax audacis", "audax, gen. audacis"},
           {"jaciō, jacere, jēcī, jactum", "iaciō, iacere, iēcī, iactum"},
           {"vîta -ae f", "vīta, vītae, f."},
           {"vïta -ae f", "vīta, vītae, f."},
           {"vi\u0304ta -ae f", "vīta, vītae, f."},
           {"assistō -ere -stitī", "assistō, assistere, astitī, –"},
           {"suspiciō -ere -spexī -spectum", "suspiciō, suspicere, suspexī, suspectum"},
           {"portat, portāre, portāvit", "portō, portāre, portāvī, portātum"},
           {"dēcipit, dēcipere, dēcēpit", "dēcipiō, dēcipere, dēcēpī, –"},
           {"redit, redīre, rediit", "redeō, redīre, rediī, – [no passive]"},
           {"taedet, taedēre, taesum est", "taedet, taedēre, taesum est"},
           {"nancīscor, -ī, nactus/nanctus sum", "nancīscor, nancīscī, nactus sum"},
           {"committō -ere -mīsī -missum: entrust (+ dat.)", "committō, committere, commīsī, commissum"},
           {"praeceps -cipitis", "praeceps, gen. praecipitis"},
           {"fūnis, -nis, m.", "fūnis, fūnis, m."},
           {"aula, aulae\tn\tf", "aula, aulae, f."},
           {"certus, certa, certum, certain", "certus, certa, certum"},
           {"cūr?", "other"},
           {"rēs pūblica, reī pūblicae, f.", "rēs pūblica, reī pūblicae, f."},
           {"quis, quid?", "other"},
           {"libenter - gladly", "other"},
           {"PUELLA, PUELLAE, F.", "puella, puellae, f."},
       }) {
    EXPECT_EQ(by_rule(typed), full) << typed;
  }
}

// As a cell of a list with macrons, in which every word is part of the entry.
std::string in_cell(const std::string& text, const std::string& part = "") {
  std::string outcomes;
  for (const ReadEntry& entry : read_entries({.text = text, .part = part, .has_lengths = true}, KnownWords({}))) {
    outcomes += (outcomes.empty() ? "" : " & ") +
                (entry.is_other_part ? std::string(name_of(entry.part)) + " " + entry.text : outcome_of(entry));
  }
  return outcomes;
}

TEST(LatinEntries, EachCountrysOrderGivesTheSameWord) {
  for (const char* typed :
       {"carpere, carpō, carpsī, carptum", "carpere, -ō, carpsī, carptum", "carpere, carpsisse, carptum",
        "carpere, -psisse, -ptum", "carpere, carpsī, carptum", "carpere (carpō 3, carpsī, carptum)",
        "carpō, is, ere, carpsī, carptum", "carpō, carpis, carpsī, carptum, carpere", "carpō 3 carps- carpt-",
        "carpō (dēcerpō), ere, carpsī, carptum", "carpō, carpere, carpsī, carptum/carpitum"}) {
    EXPECT_EQ(in_cell(typed), "carpō, carpere, carpsī, carptum") << typed;
  }
}

TEST(LatinEntries, OtherCountriesMarksAndShortPartsAreRead) {
  for (const auto& [typed, full] : Pairs{
           {"mordēre, momordisse, -sum", "mordeō, mordēre, momordī, morsum"},
           {"ēvolvere, -visse, -lūtum", "ēvolvō, ēvolvere, ēvolvī, ēvolūtum"},
           {"prehendere, -disse, -sum", "prehendō, prehendere, prehendī, prehēnsum"},
           {"allicere, -iō, -ēxisse, -ectum", "alliciō, allicere, allēxī, allectum"},
           {"incipere, incipiō, coepī, coeptum", "incipiō, incipere, coepī, coeptum"},
           {"subīre, -eō, -iisse", "subeō, subīre, subiī, –"},
           {"complectī, -exum", "complector, complectī, complexus sum"},
           {"licēre, licet, licuit", "licet, licēre, licuit"},
           {"hortor, āris, ārī, ātus sum", "hortor, hortārī, hortātus sum"},
           {"sequor, sequī, secūtussum", "sequor, sequī, secūtus sum"},
           {"perpetī, ior, pessus sum", "perpetior, perpetī, perpessus sum"},
           {"postpōnere, ō, posuī, positum", "postpōnō, postpōnere, postposuī, postpositum"},
           {"percontārī, or, rég.", "percontor, percontārī, percontātus sum"},
           {"adscīscō –ere –scīvī –scītus", "adscīscō, adscīscere, adscīvī, adscītum"},
           {"raeda (rēda or rhēda) –ae f.", "raeda, raedae, f."},
           {"honor or honōs honōris m.", "honor, honōris, m."},
           {"ulterior –ius; ultimus –a –um", "ulterior, ulterius & ultimus, ultima, ultimum"},
           {"caldus (calidus) –a –um", "caldus, calda, caldum"},
           {"dīves, dīves, dīves, Gen. dīvitis, Nom. Pl. n dīvitia", "dīves, gen. dīvitis"},
           {"prōjiciō, prōjicere, prōjēcī, prōjectum", "prōiciō, prōicere, prōiēcī, prōiectum"},
           {"fortasse or fortassis", "adverb fortasse or fortassis"},
           {"-pleō, -plēre, -plēvī", "other -pleō, -plēre, -plēvī"},
           {"rapiō 3/4 rapuī raptus", "rapiō, rapere, rapuī, raptum"},
           {"audeō 2 aus-", "audeō, audēre, ausus sum"},
           {"horret (horruī)", "horreō, horrēre, horruī, –"},
           {"favēre, faveō, fāvī (m. Dat.)", "faveō, favēre, fāvī, – + dat. [no passive]"},
           {"pertinēre, pertineō, pertinuī ad (m. Akk.)", "pertineō, pertinēre, pertinuī, –"},
           {"vītis, vītis, v.", "vītis, vītis, f."},
           {"sēmen, sēminis, o", "sēmen, sēminis, n."},
           {"nūgae, -ārum, v. mv.", "nūgae, nūgārum, f. pl."},
           {"fūr m. (2.F. fūris)", "fūr, fūris, m."},
           {"fūr m., Gen. fūris", "fūr, fūris, m."},
           {"puppis, puppis f, Akk. Sg. puppim, Gen. Pl. puppium", "puppis, puppis, f."},
           {"cōpia, -ae, f. (in sg. plenty)", "cōpia, cōpiae, f."},
           {"ferōx, ferōx, ferōcis", "ferōx, gen. ferōcis"},
           {"ruber/bra/brum", "ruber, rubra, rubrum"},
           {"sānus 3", "sānus, sāna, sānum"},
           {"quālis?, quāle?", "quālis, quāle"},
           {"lēctor, -ōris (m) & lēctrīx lēctrīcis (f)", "lēctor, lēctōris, m. & lēctrīx, lēctrīcis, f."},
           {"adhūc (Adv.)", "adverb adhūc"},
           {"contrā (Präp. m. Akk.)", "preposition contrā (Präp. m. Akk.)"},
           {"quī quae quod", "pronoun quī quae quod"},
           {"vīgintī", "numeral vīgintī"},
           {"bellum gerere", "other bellum gerere"},
           {"alius ... alius", "other alius ... alius"},
       }) {
    EXPECT_EQ(in_cell(typed), full) << typed;
  }
  EXPECT_EQ(in_cell("fulgor -ōris m.", "Noun: 3rd declension"), "fulgor, fulgōris, m.");
  EXPECT_EQ(in_cell("mundus, mundī, m.", "Adjective"), "mundus, mundī, m.");
  EXPECT_EQ(in_cell("rigō", "verb 1"), "rigō, rigāre, rigāvī, rigātum");
}

TEST(LatinEntries, NoWordIsMadeOfEnglishOrOfAnEndingThatLeavesTheStemOpen) {
  for (const char* typed : {"this, the", "there is", "fundere, fūdisse, -sum", "cēdere, -sisse", "dīcō -ere dīxī -tum",
                            "regere, -xisse", "āvī, ātum", "dei = deis (6.F. Pl.)", "exīre, exiō", "sinō -ere -vī"}) {
    EXPECT_FALSE(read_entries({.text = typed, .has_lengths = true}, KnownWords({})).front().has_main_word()) << typed;
  }
}

TEST(LatinEntries, WhatIsUnsettledIsAskedForAndNotGuessed) {
  for (const auto& [typed, request] : Pairs{
           {"rēx", "Give a dictionary entry"},
           {"rēx, m.", "Add the genitive"},
           {"rēx, -is, m.", "Write the genitive in full"},
           {"mīles -tis m.", "Write the genitive in full"},
           {"culter -ī m.", "Write the genitive in full"},
           {"toga, togae", "Add the gender"},
           {"virtūs, virtūtis", "Add the gender"},
           {"rēx, rēgis, n.", "never neuter"},
           {"regō, regere", "Add the perfect"},
           {"secō (1)", "Add the perfect"},
           {"hauriō -īre", "Add the perfect"},
           {"pingō -ere -xī -ctum", "\"-xī\" does not settle"},
           {"afferō -ferre -tulī -lātum", "\"-tulī\" does not settle"},
           {"vafer -a -um", "Write the feminine in full"},
           {"toga, togea, f.", "\"togea\" does not fit"},
           {"hortulus, hortulī\t(n.) garden", "never neuter"},
           {"fulgor, fulgōris\t(n.) flash", "never neuter"},
           {"radix, radicis", "Add the gender"},
           {"cohors, cohortis", "Add the gender"},
           {"requīrō -ere -īvī -ītum", "does not settle"},
           {"sustineō -ēre -uī -tum", "does not settle"},
           {"repellō -ere -pulī -pulsum", "does not settle"},
           {"imber -is m.", "Write the genitive in full"},
           {"lepus -ris m.", "Write the genitive in full"},
           {"lapis -is m.", "Write the genitive in full"},
           {"lacus, lac?s, m.", "Save it as UTF-8"},
           {"hircus\t#NAME?\tm", "for a formula"},
           {"f?ma, -ae, f.", "Save it as UTF-8"},
           {"Androgeōs, -ī, m.", "Greek"},
       }) {
    EXPECT_THAT(by_rule(typed), HasSubstr(request)) << typed;
  }
}

TEST(LatinEntries, BuiltInWordsSettleTheRestButNeverOverrule) {
  const auto read = [](const char* line) { return outcome_of(read_entry(line)); };
  EXPECT_EQ(read("rēx"), "rēx, rēgis, m.");
  EXPECT_EQ(read("rego, regere"), "regō, regere, rēxī, rēctum [passive]");
  EXPECT_EQ(read("veniō, venīre, vēnī, ventum"), "veniō, venīre, vēnī, ventum [no passive]");
  EXPECT_EQ(read("amō, amāre [no passive]"), "amō, amāre, amāvī, amātum [no passive]");
  EXPECT_EQ(read("māgnus, māgna, māgnum"), "māgnus, māgna, māgnum");
  EXPECT_THAT(read("liber"), HasSubstr("This could be \"liber, librī, m.\" or \"līber, lībera, līberum\""));
  EXPECT_EQ(read("regere"), "regō, regere, rēxī, rēctum [passive]");
  EXPECT_EQ(read("sīgnum"), "signum, signī, n.");
  EXPECT_EQ(read("lūmen luminis n."), "lūmen, lūminis, n.");
  EXPECT_THAT(read("iacere"), testing::AllOf(HasSubstr("This could be"), HasSubstr("iaceō"), HasSubstr("iaciō")));
  EXPECT_THAT(read("adeo: dermaßen"), HasSubstr("This could be the adverb or"));
  EXPECT_THAT(read("adeo: to go to"), HasSubstr("adeō, adīre"));
  EXPECT_THAT(read("vīs: you want"), HasSubstr("This could be"));
  EXPECT_EQ(read("vīs"), "vīs, vīs, f.");
  EXPECT_THAT(read("senex (gen: senis)"), HasSubstr("Add the gender"));
  EXPECT_EQ(read("prīnceps (gen: prīncipis), adj."), "prīnceps, gen. prīncipis");
  EXPECT_THAT(read("minor: to threaten"), HasSubstr("This could be a verb or \"minor, minus\""));
  EXPECT_EQ(read("minor, minōris"), "minor, minus");
  EXPECT_THAT(read("vulgus -ī n. and m."), HasSubstr("A neuter has other endings"));
  EXPECT_THAT(read_entry("crēdō, crēdere, crēdidī, crētitum").remark, HasSubstr("crēditum"));
  EXPECT_EQ(read("nauta, nautae, f."), "nauta, nautae, f.");
  EXPECT_THAT(read_entry("nauta, nautae, f.").remark, HasSubstr("nauta, nautae, m."));
}

TEST(LatinEntries, TheMeaningMayStandAlmostAnywhere) {
  for (const char* line : {"sagō, sagāre\tI sniff", "sagō, sagāre: I sniff", "sagō, sagāre - I sniff",
                           "sagō, sagāre I sniff", "sagō\tsagāre, sagāvī, sagātum – I sniff", "I sniff\tsagō (1)",
                           "I sniff = sagō, -āre", "7,sagō,sagāre,sagāvī,sagātum,verb,I sniff",
                           "\"sagō, -āre\";\"I sniff\";Chapter 2", "12. sagō, sagāre (I sniff)"}) {
    const Word word = read_entry(line).word.value_or(Word{.parts = {""}});
    EXPECT_EQ(entry_of(word), "sagō, sagāre, sagāvī, sagātum") << line;
    EXPECT_EQ(word.meaning, "I sniff") << line;
  }
}

TEST(LatinEntries, NoJumbleOfEntryPiecesBreaksTheReader) {
  const std::vector<std::string_view> pieces = split(
      "amō|amāre|-āre|-ī|ī|I|is|-is|-a|-um|e|sum|esse|eō|īre|or|ōdī|isse|rēx|er|m.|n|pl|(1)|gen.|+|dat|–|-|(|)|\"|/"
      "|?|:|,|;|\t|\u0304|\xFF|é|o|us|it",
      '|');
  Random random = Random::seeded(1);
  int words = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string line;
    for (size_t count = 1 + random.below(7); count > 0; --count)
      line.append(pieces[random.below(pieces.size())]).append(random.below(4) > 0 ? " " : "");
    const ReadEntry entry = read_entry(line);
    ASSERT_TRUE(entry.word || entry.is_other_part || !entry.problem.empty()) << line;
    ASSERT_TRUE(is_valid_utf8(entry.problem)) << line;
    if (!entry.word) continue;
    ++words;
    ASSERT_FALSE(inflect(*entry.word).empty()) << line;
  }
  EXPECT_GT(words, 50);
}

}  // namespace
}  // namespace ludus::latin
