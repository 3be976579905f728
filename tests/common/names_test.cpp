#include <gmock/gmock.h>

#include <set>

#include "common/names/handed_out.hpp"
#include "common/names/matching.hpp"
#include "common/names/rude.hpp"
#include "common/text/name.hpp"

namespace ludus::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

void expect_rude(bool expected, std::initializer_list<const char*> names) {
  for (const char* name : names) EXPECT_EQ(is_rude_name(name), expected) << name;
}

TEST(RudeName, PlainRudeWordsAreRefused) {
  expect_rude(true, {"shit", "FUCK", "Tom the wanker", "Adolf Hitler", "nazi", "Penis", "Mentula", "KKK", "🖕",
                     "Tom is gay", "Dick"});
}

TEST(RudeName, DisguisesAreSeenThrough) {
  expect_rude(true, {"s h i t",  "f.u.c.k",    "Fu ck",      "pe nis", "sHiT",     "shiiiit",   "fuuck",
                     "5h1t",     "a$$",        "pen15",      "f*ck",   "sh!t",     "b00bs",     "Shít",
                     "ｆｕｃｋ", "ѕех y porn", "f\u200Buck", "🅵🆄🅲🅺",   "H1tler99", "D1ck Smith"});
}

TEST(RudeName, WordsRunTogetherAreFound) {
  expect_rude(true, {"BigDick", "bigdick", "xXshitlordXx", "TomIsATwat", "mrpenis", "ur gay", "Big Cock", "abcfuckxyz",
                     "sex69"});
}

TEST(RudeName, JokeNamesAreRefused) {
  expect_rude(true, {"Ben Dover", "mike hunt", "Hugh Jass", "Biggus Dickus", "DeezNuts"});
}

TEST(RudeName, RealNamesThatHoldSuchLettersAreWelcome) {
  expect_rude(false, {"Cassandra",  "Dick Whittington",
                      "Dickinson",  "Hancock",
                      "Cockburn",   "Titus",
                      "Sextus",     "Nazir",
                      "Shital",     "Kshitij",
                      "Fukuda",     "Phuc",
                      "Phúc",       "Dikshit",
                      "Analise",    "Analisa",
                      "Kike Varro", "Chris Gay",
                      "Cummings",   "Scunthorpe",
                      "Poornima",   "Gaye",
                      "Fanny",      "Wang",
                      "Semenov",    "Yamashita",
                      "Harshit",    "Tiit",
                      "Nancy",      "Gaylord",
                      "Van Dyke",   "Mr Butt",
                      "Pornthip",   "Nigel",
                      "Anusha",     "Assad",
                      "Cumhur",     "Сос",
                      "李小龙"});
}

TEST(RudeName, NeighbouringNamesAndInitialsDoNotMakeAWord) {
  expect_rude(false, {"Ana L", "Ana L.", "AnaL", "Ana1", "Naz I", "Shi T", "Tom Watt", "Chris Exley", "Josh Ito",
                      "Ben Doverton", "Livia 455", "***", ""});
}

TEST(HandedOutName, EachIsNewShortAndPolite) {
  Random random = Random::seeded(1);
  std::set<std::string> taken;
  for (size_t count = 1; count <= 1000; ++count) {
    const std::string name = hand_out_name(random, [&](const std::string& wanted) { return taken.contains(wanted); });
    ASSERT_TRUE(taken.insert(name).second) << name;
    ASSERT_EQ(check_name(name).name, name);
    ASSERT_THAT(name, testing::MatchesRegex(count <= 200 ? "[A-Z][a-z]+ [A-Z][a-z]+" : "[A-Za-z ]+2?"));
    if (count % 10 == 0) {
      ASSERT_FALSE(is_rude_name(name)) << name;
    }
  }
}

TEST(HandedOutName, GivesUpWhenEveryNameIsTaken) {
  Random random = Random::seeded(1);
  EXPECT_THROW(hand_out_name(random, [](const std::string&) { return true; }), std::length_error);
}

TEST(NameKey, IgnoresCaseAccentsPunctuationAndSpacing) {
  EXPECT_EQ(name_key("Zoë O’Neill"), name_key(" zoe o'neill"));
  EXPECT_EQ(name_key("Anne-Marie"), name_key("ANNE  MARIE."));
  EXPECT_EQ(name_key("Łucja Søren"), name_key("lucja soren"));
}

TEST(NameKey, KeepsWhatTellsNamesApart) {
  EXPECT_NE(name_key("Livia 1"), name_key("Livia 2"));
  EXPECT_NE(name_key("रमा"), name_key("राम"));
  EXPECT_NE(name_key("🐉"), name_key("🦉"));
  EXPECT_NE(name_key("?"), name_key("!"));
}

std::vector<size_t> fitting(std::string_view typed, const std::vector<std::string>& names) {
  return names_that_fit(typed, names);
}

TEST(NamesThatFit, OnlyTheBestKindOfFitCounts) {
  EXPECT_THAT(fitting("zoë", {"Zoe", "Zoë", "Zoë B"}), ElementsAre(1));
  EXPECT_THAT(fitting("zoe", {"Zoë B", "Zoë"}), ElementsAre(1));
  EXPECT_THAT(fitting("Drusilla, Livia", {"Drusilla Livia Minor", "Livia Drusilla"}), ElementsAre(1));
  EXPECT_THAT(fitting("Gaius Caesar", {"Gaius Caesarion", "Gaius Julius Caesar"}), ElementsAre(1));
}

TEST(NamesThatFit, AFirstNameNeedsOnlyTheStartOfTheSurname) {
  const std::vector<std::string> names{"Livia Drusilla", "Livia Orestilla", "Anne-Marie de la Tour"};
  EXPECT_THAT(fitting("Livia", names), ElementsAre(0, 1));
  for (const char* typed : {"Livia D", "livia d.", "Livia Dru"}) EXPECT_THAT(fitting(typed, names), ElementsAre(0));
  for (const char* typed : {"anne marie", "Annemarie T", "Anne-Marie dela"})
    EXPECT_THAT(fitting(typed, names), ElementsAre(2));
}

TEST(NamesThatFit, NoChildIsTakenForAnother) {
  const std::vector<std::string> names{"Anna Perenna", "Anne-Marie Tour", "Livia Drusilla"};
  for (const char* typed :
       {"Ann", "Ann A", "Anne", "Livia O", "Drusilla", "Liv Drusilla", "Livia Drusilla Minor", "", "."}) {
    EXPECT_THAT(fitting(typed, names), IsEmpty()) << typed;
  }
}

}  // namespace
}  // namespace ludus::test
