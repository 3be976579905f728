// How a wrong "no more matches" reaches a class's report.

#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class Claims : public Classroom {
 protected:
  Claims() { enter({&ada}); }

  Json missed() { return teach("GET", in_class("/report")).at("totals").at("missed"); }
  std::string csv() { return with_key(key, "GET", in_class("/report.csv")).body; }
};

TEST_F(Claims, OneCountsWhetherAPairOrOnlyPraemiumIsFree) {
  Json tiles = Json::array();
  for (const char* kind : {"praemium", "praemium", "noun", "adjective"}) {
    tiles.push_back({{"kind", kind}, {"x", tiles.size() * 2}, {"y", 0}, {"z", 0}});
  }
  tiles[2]["text"] = "rēgis";
  tiles[3]["text"] = "fortis";
  begin("dracones", {{"tiles", tiles}});
  EXPECT_EQ(verdict(claim(ada)), "wrong -5");
  EXPECT_EQ(verdict(claim(ada)), "wrong -5");
  EXPECT_EQ(missed(), 1) << "the same tiles, so the same mistake";
  EXPECT_THAT(csv(), HasSubstr("rēgis")) << "the pair of words is what there is to learn";
  take(ada, "rēgis,fortis");
  claim(ada);
  EXPECT_EQ(missed(), 2);
  EXPECT_EQ(ada.at("/state/mistake_count"), 2);
  EXPECT_THAT(csv(), HasSubstr(R"("missed","","","")"));
}

TEST_F(Claims, BeingStuckOnceInParimparIsOneMistakeHoweverMuchHelpItTakes) {
  Json tiles = Json::array();
  for (const char* text : {"amō", "amās", "amat"}) tiles.push_back({{"text", text}, {"colour", "red"}});
  begin("parimpar", {{"tiles", tiles}});
  for (int press = 0; press < 5; ++press) claim(ada);
  crash();
  ada.reconnect();
  claim(ada);
  EXPECT_EQ(missed(), 1);
  EXPECT_EQ(ada.at("/state/mistake_count"), 1);
  EXPECT_EQ(ada.at("/state/points"), -45);
}

}  // namespace
}  // namespace ludus::test
