#include <gmock/gmock.h>

#include <fstream>
#include <map>

#include "common/latin/built_in.hpp"
#include "common/latin/entry.hpp"
#include "common/latin/lexicon.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "tests/common/latin_cells.hpp"
#include "tests/support/public_data.hpp"

namespace ludus::latin {
namespace {

void expect_agreement_with_public_tables(std::span<const Word> known) {
  std::ifstream file(test::latin_tables());
  std::map<std::string, Paradigm> paradigms;
  int cells = 0;
  for (std::string line; std::getline(file, line); ++cells) {
    const std::vector<std::string_view> columns = split(line, '\t');
    const auto [entry, is_new] = paradigms.try_emplace(std::string(columns[0]));
    if (is_new) entry->second = paradigm_for(columns[0], known);
    const std::vector<std::string>& ours = entry->second[std::string(columns[2])];
    ASSERT_FALSE(ours.empty()) << line;
    EXPECT_THAT(split(columns[3], '|'), testing::Contains(ours.front())) << line;
    EXPECT_THAT(ours, testing::IsSupersetOf(split(columns[3], '|'))) << line;
  }
  EXPECT_EQ(cells, 2845);
}

TEST(LatinForms, AgreeWithEveryCellOfThePublicTables) {
  if (!std::filesystem::exists(test::latin_tables())) GTEST_SKIP() << "the public Latin tables are absent";
  expect_agreement_with_public_tables(built_in_words());
  expect_agreement_with_public_tables({});
}

TEST(LatinForms, IStemsShowInTheGenitivePluralAndTheNeuter) {
  expect_cells("arx, arcis, f.", "gen.pl=arcium; acc.pl=arcēs|arcīs; abl.sg=arce");
  expect_cells("nūbēs, nūbis, f.", "gen.pl=nūbium");
  expect_cells("imber, imbris, m.", "gen.pl=imbrium; abl.sg=imbre|imbrī");
  expect_cells("os, ossis, n.", "gen.pl=ossium; nom.pl=ossa; abl.sg=osse");
  expect_cells("sitis, sitis, f.", "acc.sg=sitim; abl.sg=sitī");
  expect_cells("exemplar, exemplāris, n.", "abl.sg=exemplārī; nom.pl=exemplāria");
  expect_cells("frāter, frātris, m.", "gen.pl=frātrum; acc.pl=frātrēs");
  expect_cells("iuvenis, iuvenis, m.", "gen.pl=iuvenum");
  expect_cells("senex, senis, m.", "gen.pl=senum");
  expect_cells("hiems, hiemis, f.", "gen.pl=hiemum");
  expect_cells("trabs, trabis, f.", "gen.pl=trabium");
  expect_cells("September, Septembris, m.", "abl.sg=Septembrī|Septembre; gen.pl=Septembrium");
  expect_cells("nectar, nectaris, n.", "abl.sg=nectare");
}

TEST(LatinForms, NounsKeepTheirOddities) {
  expect_cells("bōs, bovis, m./f.", "gen.pl=boum|bovum; dat.pl=bōbus|būbus");
  expect_cells("fīlia, fīliae, f.", "abl.pl=fīliābus|fīliīs");
  expect_cells("Vergilius, Vergiliī, m.", "voc.sg=Vergilī; gen.sg=Vergiliī|Vergilī");
  expect_cells("nūntius, nūntiī, m.", "voc.sg=nūntie|nūntī");
  expect_cells("vulgus, vulgī, n.", "acc.sg=vulgus; nom.pl=");
  expect_cells("locus, locī, m.", "nom.pl=locī|loca");
  expect_cells("arcus, arcūs, m.", "dat.pl=arcubus|arcibus");
  expect_cells("speciēs, speciēī, f.", "gen.sg=speciēī");
  expect_cells("spēs, speī, f.", "dat.sg=speī");
  expect_cells("aurum, aurī, n. sg.", "abl.sg=aurō; nom.pl=");
  expect_cells("viscera, viscerum, n. pl.", "nom.sg=; gen.pl=viscerum; acc.pl=viscera");
  expect_cells("Īdūs, Īduum, f. pl.", "nom.sg=; abl.pl=Īdibus");
}

TEST(LatinForms, AdjectivesOfEveryKind) {
  expect_cells("alius, alia, aliud", "acc.sg.n=aliud; dat.sg.f=aliī; gen.sg.m=alterīus|alīus");
  expect_cells("neuter, neutra, neutrum", "gen.sg.f=neutrīus; dat.sg.m=neutrī");
  expect_cells("audāx, audācis", "abl.sg.m=audācī|audāce; dat.sg.m=audācī; acc.sg.n=audāx; nom.pl.n=audācia");
  expect_cells("pauper, pauperis", "abl.sg.f=paupere|pauperī; gen.pl.m=pauperum");
  expect_cells("memor, memoris", "abl.sg.m=memorī|memore; gen.pl.m=memorum");
  expect_cells("minor, minus", "gen.sg.n=minōris; acc.sg.n=minus; nom.pl.n=minōra; abl.sg.m=minōre|minōrī");
  expect_cells("plūs plūris n.", "gen.pl.n=plūrium");
  expect_cells("nōnnūllus -a -um", "dat.sg.m=nōnnūllī");
  expect_cells("plūrēs, plūra", "gen.pl.f=plūrium; nom.pl.n=plūra; nom.sg.m=");
  expect_cells("fortissimus, -a, -um", "voc.sg.m=fortissime; gen.pl.f=fortissimārum");
  expect_cells("duo, duae, duo", "dat.pl.f=duābus; acc.pl.m=duōs|duo");
}

TEST(LatinForms, CompoundsChangeTheirBase) {
  expect_cells("absum, abesse, āfuī",
               "pres.ind.act.3.sg=abest; perf.ind.act.3.sg=āfuit; impf.subj.act.1.sg=abessem|āforem");
  expect_cells("prōsum, prōdesse, prōfuī",
               "pres.ind.act.2.sg=prōdes; pres.ind.act.1.pl=prōsumus; fut.ind.act.1.sg=prōderō");
  expect_cells("īnsum, -esse, -fuī", "pres.ind.act.3.sg=inest; pres.subj.act.3.sg=īnsit");
  expect_cells("cōnficiō, cōnficere, cōnfēcī, cōnfectum", "pres.ind.pass.3.sg=cōnficitur");
  expect_cells("calefaciō, calefacere, calefēcī, calefactum",
               "pres.ind.pass.3.sg=calefit; impf.subj.pass.3.sg=calefieret");
  expect_cells("trānseō, -īre, -iī, -itum", "pres.ind.pass.3.pl=trānseuntur; fut.ind.act.1.sg=trānsībō");
  expect_cells("abeō, abīre, abiī, abitum", "perf.ind.act.2.sg=abīstī|abiistī|abīvistī; pres.ind.pass.1.sg=");
  expect_cells("auferō, auferre, abstulī, ablātum",
               "pres.ind.act.2.sg=aufers; perf.ind.pass.3.pl=ablātī sunt|ablātae sunt|ablāta sunt");
  expect_cells("circumdō, circumdare, circumdedī, circumdatum", "impf.ind.act.1.sg=circumdabam");
}

TEST(LatinForms, TheInfinitiveDecidesNotTheSpelling) {
  expect_cells("creō, creāre", "pres.ind.act.3.pl=creant");
  expect_cells("mandō, mandāre", "impf.ind.act.1.sg=mandābam");
  expect_cells("reddō, reddere, reddidī, redditum", "fut.ind.act.2.sg=reddēs");
  expect_cells("volō, volāre", "pres.ind.act.2.sg=volās");
  expect_cells("orior, orīrī, ortus sum", "pres.ind.pass.3.sg=oritur");
  expect_cells("adorior, adorīrī, adortus sum", "pres.ind.pass.3.sg=adorītur");
}

TEST(LatinForms, MissingPartsGiveNoForms) {
  expect_cells("timeō, timēre, timuī, –", "pres.ind.pass.3.sg=timētur; perf.ind.pass.3.sg=");
  expect_cells("valeō, valēre, valuī, valitūrum", "pres.ind.pass.1.sg=; perf.ind.pass.1.sg=");
  expect_cells("pāreō, pārēre, pāruī + dat.", "pres.ind.pass.1.sg=");
  expect_cells(
      "gaudeō, gaudēre, gāvīsus sum",
      "pres.ind.pass.1.sg=; perf.ind.act.1.sg=; plup.ind.pass.1.pl=gāvīsī erāmus|gāvīsae erāmus|gāvīsa erāmus");
  expect_cells("taedet, taedēre, taesum est", "perf.ind.pass.3.sg=taesum est");
  expect_cells("ōdī, ōdisse", "pres.ind.act.1.sg=; plup.ind.act.3.sg=ōderat");
  expect_cells("licet, licēre, licuit", "impf.subj.act.3.sg=licēret; perf.ind.act.3.sg=licuit; pres.ind.act.1.sg=");
}

TEST(LatinForms, ShortenedPerfectsCountOnlyWhereTheyExist) {
  expect_cells("amō, amāre", "perf.ind.act.2.sg=amāvistī|amāstī; perf.ind.act.3.pl=amāvērunt|amārunt|amāvēre");
  expect_cells("audiō, audīre", "perf.ind.act.1.sg=audīvī|audiī; plup.subj.act.1.sg=audīvissem|audiissem|audīssem");
  expect_cells("lavō, lavāre, lāvī, lautum", "perf.ind.act.2.sg=lāvistī");
  expect_cells("moveō, movēre, mōvī, mōtum", "plup.ind.act.1.sg=mōveram");
}

std::vector<std::string> readings_for(std::string_view spelling, bool macrons) {
  std::vector<std::string> tags;
  for (const Reading& reading :
       Lexicon::built_in().readings_of(spelling, macrons ? Match::exact : Match::without_macrons))
    tags.push_back(tags_of(reading.slot));
  return tags;
}

TEST(LatinLexicon, ASpellingHasAllItsReadings) {
  using testing::UnorderedElementsAre;
  EXPECT_THAT(readings_for("puellae", true), UnorderedElementsAre("gen.sg.f", "dat.sg.f", "nom.pl.f", "voc.pl.f"));
  EXPECT_THAT(readings_for("puella", true), UnorderedElementsAre("nom.sg.f", "voc.sg.f"));
  EXPECT_THAT(readings_for("puella", false), UnorderedElementsAre("nom.sg.f", "abl.sg.f", "voc.sg.f"));
  EXPECT_THAT(readings_for("venit", false), UnorderedElementsAre("pres.ind.act.3.sg", "perf.ind.act.3.sg"));
  EXPECT_THAT(readings_for("regeris", true), UnorderedElementsAre("pres.ind.pass.2.sg"));
  EXPECT_THAT(readings_for("regam", true), UnorderedElementsAre("fut.ind.act.1.sg", "pres.subj.act.1.sg"));
  EXPECT_THAT(readings_for("amāverit", true), UnorderedElementsAre("futp.ind.act.3.sg", "perf.subj.act.3.sg"));
  EXPECT_THAT(readings_for("ēgī", true), UnorderedElementsAre("perf.ind.act.1.sg"));
  EXPECT_THAT(readings_for("venior", true), testing::IsEmpty());
  EXPECT_THAT(readings_for("armum", true), testing::IsEmpty());
}

TEST(LatinLexicon, TheBuiltInWordsAreCompleteAndReadBackTheSame) {
  const Lexicon& lexicon = Lexicon::built_in();
  EXPECT_GE(std::ranges::count(lexicon.words(), Part::noun, &Word::part), 280);
  EXPECT_GE(std::ranges::count(lexicon.words(), Part::adjective, &Word::part), 120);
  EXPECT_GE(std::ranges::count(lexicon.words(), Part::verb, &Word::part), 200);
  EXPECT_TRUE(lexicon.shows_lengths());
  for (const Word& word : lexicon.words()) {
    const std::string entry = marked_entry_of(word);
    EXPECT_NE(word.meaning, "") << entry;
    // "cum" and "hīc" are told from their namesakes by the part of speech, which an entry does not show.
    if (paradigm_of(word).size() == 1) continue;
    const bool needs_mark = word.part == Part::verb && !word.is_deponent() && !word.is_impersonal() &&
                            !word.parts[first_person].empty() && !word.parts[perfect].ends_with(" sum");
    EXPECT_EQ(word.passive != Passive::unknown, needs_mark) << entry;
    EXPECT_EQ(marked_entry_of(read_entry(entry).word.value_or(Word{.parts = {""}})), entry);
    EXPECT_EQ(paradigm_for(without_macrons(entry), {}).size(), paradigm_of(word).size()) << entry;
  }
}

TEST(LatinGrammar, ReadingsAreSummedUpAndTagsReadBack) {
  const std::vector slots{slot_of("gen.sg.f"), slot_of("dat.sg.f"), slot_of("nom.pl.m"),
                          slot_of("dat.pl.m"), slot_of("dat.pl.f"), slot_of("dat.pl.n")};
  EXPECT_EQ(summary_of(slots),
            "genitive or dative singular feminine; nominative plural masculine; dative plural, any gender");
  EXPECT_EQ(name_of(slot_of("futp.ind.pass.2.pl")), "2nd person plural future perfect indicative passive");
  EXPECT_EQ(tags_of(slot_of("plup.subj.act.3.sg")), "plup.subj.act.3.sg");
  for (const char* tags : {"", "loc.sg", "ger.gen", "comp.adv", "superl.gen.pl.f", "perf.ptc.pass.nom.sg.f"}) {
    EXPECT_EQ(tags_of(slot_of(tags)), tags);
  }
  for (const char* tags : {"ins.sg.f", "sg.nom", "nom.sg.", "adv.adv"}) {
    EXPECT_THROW(slot_of(tags), std::invalid_argument) << tags;
  }
}

TEST(LatinGrammar, ASummaryFollowsTheOrderOfCases) {
  const std::vector slots{slot_of("gen.sg.f"), slot_of("acc.sg.f"), slot_of("voc.sg.f"), slot_of("dat.pl")};
  EXPECT_EQ(summary_of(slots), "genitive, accusative or vocative singular feminine; dative plural");
  EXPECT_EQ(summary_of(slots, CaseOrder::british), "vocative, accusative or genitive singular feminine; dative plural");
}

TEST(LatinLexicon, ItHoldsAndFindsTheFormsThatTheEngineMakes) {
  const Lexicon& lexicon = Lexicon::built_in();
  size_t count = 0;
  for (const Word& word : lexicon.words()) {
    const std::vector<Form> forms = inflect(word);
    ASSERT_EQ(lexicon.endings_of(word).size(), forms.size()) << entry_of(word);
    auto form = forms.begin();
    lexicon.for_each_form(word, [&](const Reading& held) {
      const auto is_same = [&](const Reading& one) {
        return one.word == &word && one.slot == form->slot && one.use == form->use && one.text() == form->text;
      };
      EXPECT_TRUE(is_same(held)) << form->text;
      if (++count % 23 == 0) {
        EXPECT_TRUE(std::ranges::any_of(lexicon.readings_of(skeleton(form->text), Match::skeleton), is_same))
            << form->text;
      }
      ++form;
    });
  }
}

}  // namespace
}  // namespace ludus::latin
