#include <gmock/gmock.h>

#include "tests/common/latin_cells.hpp"

namespace ludus::latin {
namespace {

TEST(LatinInfinitives, EachConjugationHasItsOwn) {
  expect_cells("amō, amāre",
               "pres.inf.act=amāre; pres.inf.pass=amārī; perf.inf.act=amāvisse|amāsse; fut.inf.pass=amātum īrī; "
               "perf.inf.pass=amātus esse|amātum esse|amāta esse|amātam esse|amātī esse|amātōs esse|amātae esse|amātās "
               "esse");
  expect_cells("moneō, monēre, monuī, monitum", "pres.inf.pass=monērī; perf.inf.act=monuisse");
  expect_cells("regō, regere, rēxī, rēctum", "pres.inf.act=regere; pres.inf.pass=regī");
  expect_cells("capiō, capere, cēpī, captum", "pres.inf.pass=capī");
  expect_cells("audiō, audīre", "pres.inf.pass=audīrī; perf.inf.act=audīvisse|audiisse|audīsse");
  expect_cells("nōscō, nōscere, nōvī, nōtum", "perf.inf.act=nōvisse|nōsse");
  expect_cells("dō, dare, dedī, datum", "pres.inf.act=dare; pres.inf.pass=darī");
  expect_cells("ferō, ferre, tulī, lātum", "pres.inf.act=ferre; pres.inf.pass=ferrī");
  expect_cells("faciō, facere, fēcī, factum", "pres.inf.pass=fierī");
  expect_cells("edō, edere, ēdī, ēsum", "pres.inf.act=edere|ēsse");
  expect_cells("eō, īre, iī, itum", "perf.inf.act=īsse|iisse|īvisse; pres.inf.pass=īrī; perf.inf.pass=itum esse");
  expect_cells("sequor, sequī, secūtus sum", "pres.inf.pass=sequī; pres.inf.act=; perf.inf.act=; fut.inf.pass=");
  expect_cells("mālō, mālle, māluī", "pres.inf.act=mālle; perf.inf.act=māluisse; fut.inf.act=; pres.inf.pass=");
  expect_cells("ōdī, ōdisse", "pres.inf.act=; perf.inf.act=ōdisse");
  expect_cells("licet, licēre, licuit", "pres.inf.act=licēre; perf.inf.act=licuisse; pres.inf.pass=");
}

TEST(LatinInfinitives, SumAndItsCompoundsHaveFore) {
  using testing::Contains;
  EXPECT_THAT(paradigm_for("sum, esse, fuī, futūrus", {}).at("fut.inf.act"),
              testing::IsSupersetOf({"futūrus esse", "futūram esse", "fore"}));
  EXPECT_THAT(paradigm_for("absum, abesse, āfuī", {}).at("fut.inf.act"),
              testing::AllOf(Contains("āfutūrum esse"), Contains("āfore")));
  expect_cells("prōsum, prōdesse, prōfuī", "pres.inf.act=prōdesse");
  expect_cells("possum, posse, potuī", "pres.inf.act=posse; fut.inf.act=");
}

TEST(LatinImperatives, FourHaveNoEnding) {
  expect_cells("dīcō, dīcere, dīxī, dictum", "pres.imp.act.2.sg=dīc|dīce; pres.imp.act.2.pl=dīcite");
  expect_cells("ēdūcō, ēdūcere, ēdūxī, ēductum", "pres.imp.act.2.sg=ēdūc|ēdūce");
  expect_cells("faciō, facere, fēcī, factum", "pres.imp.act.2.sg=fac|face; pres.imp.pass.2.sg=fī; fut.imp.pass.2.sg=");
  expect_cells("afferō, afferre, attulī, allātum",
               "pres.imp.act.2.sg=affer; pres.imp.act.2.pl=afferte; pres.imp.pass.2.sg=afferre");
  expect_cells("cōnficiō, cōnficere, cōnfēcī, cōnfectum", "pres.imp.act.2.sg=cōnfice");
  expect_cells("indicō, indicāre", "pres.imp.act.2.sg=indicā");
}

TEST(LatinImperatives, TheRestFollowTheirConjugation) {
  expect_cells("amō, amāre",
               "pres.imp.act.2.sg=amā; pres.imp.act.2.pl=amāte; pres.imp.pass.2.sg=amāre; pres.imp.pass.2.pl=amāminī; "
               "fut.imp.act.3.sg=amātō; fut.imp.act.2.pl=amātōte; fut.imp.act.3.pl=amantō; fut.imp.pass.2.sg=amātor; "
               "fut.imp.pass.2.pl=; fut.imp.pass.3.pl=amantor");
  expect_cells("capiō, capere, cēpī, captum", "pres.imp.act.2.sg=cape; fut.imp.act.3.pl=capiuntō");
  expect_cells("dō, dare, dedī, datum", "pres.imp.act.2.sg=dā; pres.imp.act.2.pl=date");
  expect_cells("eō, īre, iī, itum", "pres.imp.act.2.sg=ī; pres.imp.act.2.pl=īte; pres.imp.pass.2.sg=");
  expect_cells("sum, esse, fuī", "pres.imp.act.2.sg=es; pres.imp.act.2.pl=este; fut.imp.act.3.pl=suntō");
  expect_cells("prōsum, prōdesse, prōfuī", "pres.imp.act.2.sg=prōdes; fut.imp.act.3.pl=prōsuntō");
  expect_cells("nōlō, nōlle, nōluī", "pres.imp.act.2.sg=nōlī; pres.imp.act.2.pl=nōlīte");
  expect_cells("sequor, sequī, secūtus sum",
               "pres.imp.pass.2.sg=sequere; pres.imp.pass.2.pl=sequiminī; pres.imp.act.2.sg=");
  expect_cells("gaudeō, gaudēre, gāvīsus sum", "pres.imp.act.2.sg=gaudē; pres.imp.pass.2.sg=");
  expect_cells("meminī, meminisse", "fut.imp.act.2.sg=mementō; fut.imp.act.2.pl=mementōte; pres.imp.act.2.sg=");
  for (const char* entry : {"possum, posse, potuī", "volō, velle, voluī", "mālō, mālle, māluī", "licet, licēre, licuit",
                            "soleō, solēre, solitus sum", "ōdī, ōdisse"}) {
    expect_cells(entry, "pres.imp.act.2.sg=; pres.imp.act.2.pl=; fut.imp.act.2.sg=");
  }
}

TEST(LatinParticiples, AllThreeAreDeclined) {
  expect_cells("amō, amāre",
               "pres.ptc.act.nom.sg.n=amāns; pres.ptc.act.acc.sg.n=amāns; pres.ptc.act.abl.sg.f=amante|amantī; "
               "pres.ptc.act.gen.pl.m=amantium|amantum; pres.ptc.act.acc.pl.m=amantēs|amantīs; "
               "pres.ptc.act.nom.pl.n=amantia; perf.ptc.pass.voc.sg.m=amāte; fut.ptc.act.gen.pl.f=amātūrārum; "
               "comp.pres.ptc.act.nom.sg.m=amantior; superl.pres.ptc.act.nom.sg.f=amantissima");
  expect_cells("audiō, audīre", "pres.ptc.act.gen.sg.m=audientis; comp.pres.ptc.act.nom.sg.m=");
  expect_cells("redeō, redīre, rediī, reditum", "pres.ptc.act.nom.sg.m=rediēns; pres.ptc.act.gen.sg.m=redeuntis");
  expect_cells("patior, patī, passus sum",
               "pres.ptc.act.nom.sg.m=patiēns; perf.ptc.pass.nom.sg.f=passa; fut.ptc.act.nom.sg.m=passūrus");
  expect_cells("audeō, audēre, ausus sum", "perf.ptc.pass.nom.pl.m=ausī; fut.ptc.act.nom.sg.m=ausūrus");
  expect_cells("sum, esse, fuī, futūrus",
               "pres.ptc.act.nom.sg.m=; fut.ptc.act.nom.sg.f=futūra; perf.ptc.pass.nom.sg.n=");
  expect_cells("absum, abesse, āfuī", "pres.ptc.act.nom.sg.m=absēns; fut.ptc.act.nom.sg.m=āfutūrus");
  expect_cells("praesum, praeesse, praefuī", "pres.ptc.act.acc.sg.m=praesentem");
  expect_cells("adsum, adesse, adfuī", "pres.ptc.act.nom.sg.m=");
  expect_cells("mālō, mālle, māluī", "pres.ptc.act.nom.sg.m=");
  expect_cells("timeō, timēre, timuī, –", "perf.ptc.pass.nom.sg.m=; fut.ptc.act.nom.sg.m=; sup.acc=");
  expect_cells("nītor, nītī, nīxus sum", "perf.ptc.pass.nom.sg.m=nīxus|nīsus");
  expect_cells("extendō, extendere, extendī, extentum", "perf.ptc.pass.nom.sg.f=extenta|extēnsa");
  expect_cells("coepī, coepisse", "perf.ptc.pass.nom.sg.f=coepta; pres.ptc.act.nom.sg.m=");
}

TEST(LatinParticiples, SomeFutureOnesAreNotMadeFromTheSupine) {
  expect_cells("morior, morī, mortuus sum", "fut.ptc.act.nom.pl.m=moritūrī; sup.acc=");
  expect_cells("orior, orīrī, ortus sum", "fut.ptc.act.nom.sg.m=oritūrus");
  expect_cells("nāscor, nāscī, nātus sum", "fut.ptc.act.nom.sg.m=nāscitūrus");
  expect_cells("pariō, parere, peperī, partum", "fut.ptc.act.nom.sg.f=paritūra");
  expect_cells("secō, secāre, secuī, sectum", "fut.ptc.act.nom.sg.m=secātūrus");
  expect_cells("valeō, valēre, valuī, valitūrum", "fut.ptc.act.nom.sg.m=valitūrus; perf.ptc.pass.nom.sg.n=; sup.acc=");
}

TEST(LatinGerunds, GerundGerundiveAndSupine) {
  expect_cells("amō, amāre",
               "ger.gen=amandī; ger.dat=amandō; ger.acc=amandum; ger.abl=amandō; ger.nom=; gdv.nom.pl.n=amanda; "
               "sup.acc=amātum; sup.abl=amātū");
  expect_cells("gerō, gerere, gessī, gestum", "gdv.nom.sg.m=gerendus|gerundus");
  expect_cells("faciō, facere, fēcī, factum", "ger.gen=faciendī|faciundī");
  expect_cells("trānseō, -īre, -iī, -itum", "ger.gen=trānseundī; gdv.nom.sg.f=trānseunda");
  expect_cells("hortor, hortārī", "ger.abl=hortandō; gdv.nom.sg.m=hortandus; sup.acc=hortātum");
  for (const char* entry : {"sum, esse, fuī", "possum, posse, potuī", "volō, velle, voluī", "fīō, fierī, factus sum"}) {
    expect_cells(entry, "ger.gen=; gdv.nom.sg.n=; sup.acc=");
  }
}

TEST(LatinForms, AnIntransitiveVerbHasOnlyAnImpersonalPassive) {
  constexpr std::string_view venio = "veniō, venīre, vēnī, ventum [no passive]";
  expect_cells(venio,
               "pres.ind.pass.3.sg=venītur; perf.ind.pass.3.sg=ventum est; pres.ind.pass.1.sg=; pres.ind.pass.3.pl=; "
               "perf.ptc.pass.nom.sg.n=ventum; perf.ptc.pass.nom.sg.m=; gdv.acc.sg.n=veniendum; gdv.nom.sg.f=; "
               "fut.inf.pass=; fut.ptc.act.nom.sg.f=ventūra");
  expect_uses(venio, "pres.ind.pass.3.sg=rare; perf.ind.pass.3.sg=rare; gdv.nom.sg.n=rare; ger.gen=dealt");
  expect_cells("morior, morī, mortuus sum", "gdv.nom.sg.n=moriendum; gdv.nom.sg.m=");
  expect_cells("crēscō, crēscere, crēvī, crētum [no passive]", "perf.ptc.pass.nom.sg.m=crētus");
  expect_cells("sum, esse, fuī", "pres.ind.pass.3.sg=");
}

TEST(LatinForms, SomePerfectsAreNotInTheEntry) {
  expect_cells("revertor, revertī, reversus sum", "perf.ind.act.3.sg=revertit; perf.inf.act=revertisse");
  expect_uses("revertor, revertī, reversus sum", "perf.ind.act.3.sg=rare; perf.ind.pass.3.sg=deponent");
  expect_cells("coepī, coepisse", "perf.ind.pass.3.sg=coeptus est|coepta est|coeptum est");
  expect_cells("abeō, abīre, abiī, abitum", "perf.ind.act.3.sg=abiit|abīt|abīvit");
  expect_cells("audiō, audīre", "perf.ind.act.3.sg=audīvit|audiit");
}

TEST(LatinForms, OnlySafeFormsOfAVerbAreDealt) {
  expect_uses("portō, portāre [passive]",
              "pres.inf.pass=dealt; perf.ptc.pass.nom.sg.m=dealt; gdv.nom.sg.m=dealt; pres.imp.act.2.sg=dealt; "
              "pres.imp.pass.2.sg=rare; fut.imp.act.2.sg=rare; sup.abl=rare");
  expect_uses("natō, natāre", "pres.inf.pass=rare; perf.ptc.pass.nom.sg.m=rare; pres.ptc.act.nom.sg.m=dealt");
  expect_uses("dō, dare, dedī, datum [rare passive]", "perf.ptc.pass.nom.sg.m=dealt; pres.ind.pass.1.sg=rare");
  expect_uses("sequor, sequī, secūtus sum",
              "pres.inf.pass=deponent; pres.imp.pass.2.sg=deponent; perf.ptc.pass.nom.sg.m=deponent; "
              "pres.ptc.act.nom.sg.m=dealt");
  expect_uses("sciō, scīre", "pres.imp.act.2.sg=rare; fut.imp.act.2.sg=dealt");
}

TEST(LatinForms, AParadigmIsInTheOrderOfAGrammarBook) {
  std::vector<std::string> firsts;
  std::optional<Mood> last;
  for (const Cell& cell : paradigm_of(read_entry("portō, portāre").word.value_or(Word()))) {
    const Slot slot = slot_of(cell.tags);
    if (std::exchange(last, slot.mood) != slot.mood) firsts.push_back(cell.tags);
  }
  EXPECT_THAT(firsts, testing::ElementsAre("pres.ind.act.1.sg", "pres.subj.act.1.sg", "pres.ind.pass.1.sg",
                                           "pres.subj.pass.1.sg", "pres.imp.act.2.sg", "pres.inf.act",
                                           "pres.ptc.act.nom.sg.m", "ger.gen", "gdv.nom.sg.m", "sup.acc"));
}

TEST(LatinGrammar, FormsWithoutAPersonAreNamedAsBooksNameThem) {
  EXPECT_EQ(name_of(slot_of("perf.inf.pass")), "perfect passive infinitive");
  EXPECT_EQ(name_of(slot_of("pres.ptc.act.gen.pl.m")), "present active participle, genitive plural masculine");
  EXPECT_EQ(name_of(slot_of("pres.imp.act.2.sg")), "2nd person singular present imperative active");
  EXPECT_EQ(name_of(slot_of("ger.gen")), "gerund, genitive");
  EXPECT_EQ(name_of(slot_of("superl.adv")), "superlative adverb");
  const std::vector slots{slot_of("ger.dat"), slot_of("ger.abl"), slot_of("gdv.dat.sg.m"), slot_of("gdv.abl.sg.m"),
                          slot_of("gdv.nom.pl.n")};
  EXPECT_EQ(
      summary_of(slots),
      "gerund, dative or ablative; gerundive, dative or ablative singular masculine; gerundive, nominative plural "
      "neuter");
}

}  // namespace
}  // namespace ludus::latin
