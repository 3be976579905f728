// Which skills a match is put down to.

#include "server/school/reports/findings.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class ReportBlame : public Classroom {
 protected:
  ReportBlame() { enter({&ada}); }

  Json skills_of_last_move() { return teach("GET", in_class("/export")).at("moves").back().at("skills"); }

  void begin_with(const char* noun, const std::vector<const char*>& adjectives) {
    Json tiles = {{{"text", noun}, {"kind", "noun"}, {"x", 0}, {"y", 0}, {"z", 0}}};
    for (const char* text : adjectives)
      tiles.push_back({{"text", text}, {"kind", "adjective"}, {"x", 2 * tiles.size()}, {"y", 0}, {"z", 0}});
    begin("dracones", {{"tiles", tiles}});
  }
};

TEST_F(ReportBlame, ATileCountsUnderEachOfItsReadingsInTheLevel) {
  begin_with("rēgibus", {"bonam", "bonīs", "bonum"});
  take(ada, "rēgibus,bonam");
  EXPECT_EQ(skills_of_last_move(), Json({"noun:abl/3", "noun:dat/3", "noun:acc/adj12"}));
  take(ada, "rēgibus,bonīs");
  EXPECT_EQ(skills_of_last_move(), Json({"noun:abl/3", "noun:dat/3", "noun:abl/adj12", "noun:dat/adj12"}));
}

TEST_F(ReportBlame, AReadingOutsideTheLevelIsNotBlamedForComingNearest) {
  Json tiles = Json::array();
  for (const char* text : {"amāvī", "vīdistī", "legimus", "amō"}) tiles.push_back({{"text", text}, {"colour", "red"}});
  begin("parimpar", {{"tiles", tiles}, {"macrons", false}});
  EXPECT_EQ(take(ada, "amavi,vidisti,legimus").at("tiles").at(2).at("closest").at("tags"), "perf.ind.act.1.pl");
  EXPECT_EQ(skills_of_last_move(), Json({"verb:perf.act/1", "verb:perf.act/2", "verb:pres.act/3"}));
}

TEST(Findings, ASkillIsNotCalledWeakForTheCompanyThatItKept) {
  school::Findings findings;
  const auto add = [&findings](int times, const char* kind, const std::vector<std::string>& skills) {
    for (int time = 0; time < times; ++time) findings.add({{}, 1, "dracones"}, "Ada", {.kind = kind, .skills = skills});
  };
  // Half of the pairs with acc/adj3 are wrong, but only ever beside gen/3. Of those with dat/1, a third are.
  add(20, "wrong", {"noun:gen/3", "noun:acc/adj3"});
  add(20, "right", {"noun:acc/2", "noun:acc/adj3"});
  add(30, "wrong", {"noun:gen/3", "noun:nom/adj12"});
  add(10, "wrong", {"noun:dat/1", "noun:nom/adj12"});
  add(10, "right", {"noun:gen/3", "noun:gen/adj12"});
  add(20, "right", {"noun:dat/1", "noun:dat/adj12"});
  add(90, "right", {"noun:nom/1", "noun:nom/adj12"});
  EXPECT_THAT(findings.weak_skills(), testing::ElementsAre("noun:gen/3", "noun:dat/1", testing::_, testing::_));
}

}  // namespace
}  // namespace ludus::test
