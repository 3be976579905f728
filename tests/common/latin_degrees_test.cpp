#include <gtest/gtest.h>

#include "tests/common/latin_cells.hpp"

namespace ludus::latin {
namespace {

TEST(LatinDegrees, TheyAreMadeFromThePositive) {
  expect_cells("altus -a -um",
               "comp.nom.sg.f=altior; comp.acc.sg.n=altius; comp.abl.sg.m=altiōre|altiōrī; comp.gen.pl.f=altiōrum; "
               "comp.nom.pl.n=altiōra; superl.gen.pl.f=altissimārum; adv=altē; comp.adv=altius; superl.adv=altissimē");
  expect_cells("pulcher, pulchra, pulchrum", "comp.nom.sg.m=pulchrior; superl.nom.sg.m=pulcherrimus; adv=pulchrē");
  expect_cells("ācer, ācris, ācre", "superl.nom.sg.f=ācerrima; adv=ācriter; superl.adv=ācerrimē");
  expect_cells("similis -e", "superl.nom.sg.m=simillimus; adv=similiter");
  expect_cells("ūtilis -e", "superl.nom.sg.m=ūtilissimus");
  expect_cells("prūdēns, prūdentis", "comp.nom.sg.m=prūdentior; adv=prūdenter");
  expect_cells("magnificus -a -um", "comp.nom.sg.m=magnificentior; superl.nom.sg.m=magnificentissimus; adv=magnificē");
  expect_cells("antīquus -a -um", "comp.nom.sg.m=antīquior");
  expect_cells("paucī, paucae, pauca", "comp.nom.pl.m=pauciōrēs; comp.nom.sg.m=; superl.nom.pl.n=paucissima; adv=");
}

TEST(LatinDegrees, TheIrregularOnes) {
  expect_cells("bonus -a -um", "comp.nom.sg.n=melius; superl.nom.sg.m=optimus; adv=bene; superl.adv=optimē");
  expect_cells("malus -a -um", "comp.gen.sg.m=peiōris; superl.nom.sg.m=pessimus; adv=male; comp.adv=peius");
  expect_cells("magnus -a -um", "comp.nom.sg.n=maius; adv=magnopere; comp.adv=magis; superl.adv=maximē");
  expect_cells("parvus -a -um", "comp.nom.sg.m=minor; superl.nom.sg.m=minimus; comp.adv=minus");
  expect_cells("paruus -a -um", "comp.nom.sg.m=minor");
  expect_cells("multus -a -um",
               "comp.nom.sg.n=plūs; comp.nom.sg.m=; comp.dat.sg.n=; comp.gen.pl.f=plūrium; comp.nom.pl.n=plūra; "
               "adv=multum|multō; comp.adv=plūs; superl.adv=plūrimum");
  expect_cells("vetus, veteris", "comp.nom.sg.m=vetustior|veterior; superl.nom.sg.m=veterrimus; adv=");
  expect_cells("iuvenis, iuvenis adj.", "comp.nom.sg.m=iūnior|iuvenior; superl.nom.sg.m=");
  expect_cells("senex, senis adj.", "comp.nom.sg.m=senior; superl.nom.sg.m=");
  expect_cells("dīves, dīvitis", "comp.nom.sg.m=dīvitior|dītior");
  expect_cells("superus -a -um", "comp.nom.sg.m=superior; superl.nom.sg.m=suprēmus|summus");
  expect_cells("īnferus -a -um", "superl.nom.sg.m=īnfimus|īmus");
  expect_cells("sacer, sacra, sacrum", "comp.nom.sg.m=; superl.nom.sg.m=sacerrimus");
}

TEST(LatinDegrees, TheIrregularAdverbs) {
  expect_cells("facilis -e", "adv=facile; comp.adv=facilius; superl.adv=facillimē");
  expect_cells("audāx, audācis", "adv=audācter|audāciter");
  expect_cells("tūtus -a -um", "adv=tūtō|tūtē");
  expect_cells("prīmus -a -um", "adv=prīmum|prīmō; comp.adv=");
  expect_cells("subitus -a -um", "adv=subitō");
  expect_cells("alius, alia, aliud", "adv=aliter");
  expect_cells("violentus -a -um", "adv=violenter|violentē");
}

TEST(LatinDegrees, ManyAdjectivesHaveNone) {
  for (const char* entry :
       {"aureus -a -um", "meus -a -um", "noster, nostra, nostrum", "tōtus -a -um", "tertius -a -um", "omnis -e",
        "vīcēsimus -a -um", "melior, melius", "Rōmānus -a -um", "frūgifer, frūgifera, frūgiferum", "mortuus -a -um"}) {
    expect_cells(entry, "comp.nom.sg.m=; superl.nom.sg.m=; adv=; comp.adv=");
  }
  for (const char* entry : {"dubius -a -um", "idōneus -a -um", "optimus -a -um", "fortissimus -a -um", "mortālis -e"}) {
    expect_cells(entry, "comp.nom.sg.m=; superl.nom.sg.m=; superl.adv=");
  }
  expect_cells("trēs, tria", "comp.nom.pl.m=; adv=");
  expect_cells("ducentī, ducentae, ducenta", "comp.nom.pl.m=; superl.nom.pl.m=");
}

TEST(LatinDegrees, TheyAreDealtOnlyWhereTheyAreKnownToBeInUse) {
  expect_uses("fortis -e", "comp.nom.sg.m=dealt; superl.nom.sg.m=dealt; adv=dealt; comp.adv=dealt");
  expect_uses("hispidus -a -um", "nom.sg.m=dealt; comp.nom.sg.m=rare; superl.nom.sg.m=rare; adv=rare");
  expect_uses("novus -a -um", "comp.nom.sg.m=rare; superl.nom.sg.m=dealt");
  expect_uses("cārus -a -um", "comp.nom.sg.m=dealt; adv=rare; comp.adv=rare");
}

}  // namespace
}  // namespace ludus::latin
