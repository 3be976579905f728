// The single words that an admin adds or bans, in both word games.

#include "server/words/proposals.hpp"
#include "tests/server/support/bog_table.hpp"

namespace ludus::test {
namespace {

using testing::Contains;
using testing::Not;

class AdminsWords : public BogTable {
 protected:
  Json rule(const std::string& word_and_ruling) { return as_admin("POST", "words/" + word_and_ruling).json(); }

  static Json use(const char* word, const Json& status, bool bog, bool probe, bool target) {
    return {{"word", word}, {"status", status}, {"bog", bog}, {"probe", probe}, {"target", target}};
  }

  void hunt(const Json& options = Json::object()) {
    game_id = "target-word";
    game({&ada}, options);
  }
};

TEST_F(AdminsWords, AnAddedWordScoresInBogAndIsAProbe) {
  EXPECT_EQ(as_admin("GET", "words/vbio").json(), use("vbio", nullptr, false, false, false));
  EXPECT_EQ(rule("VBIO/add"), use("vbio", "added", true, true, false));
  crash();
  ada.reconnect();
  cy.reconnect();
  EXPECT_THAT(words_dealt(on_known_board()), Contains("vbio"));
  hunt({{"length", 4}, {"targets", {"lamp"}}});
  EXPECT_EQ(ada.probe("vbio"), "even");
  EXPECT_EQ(as_admin("GET", "words").json(), (Json{{"added", {"vbio"}}, {"banned", Json::array()}}));
  EXPECT_EQ(as_admin("GET", "proposals").json().at("proposals"), Json::array());
}

TEST_F(AdminsWords, ABannedWordIsInNoGameUntilItIsForgotten) {
  set_targets("vat\ncat\n");
  EXPECT_EQ(rule("vat/ban"), use("vat", "banned", false, false, false));
  crash();
  for (Client* client : {&ada, &ben, &cy}) client->reconnect();
  EXPECT_THAT(words_dealt(on_known_board()), Not(Contains("vat")));
  game({&ben}, on_known_board());
  EXPECT_EQ(enter(ben, "vat"), "unknown_word");
  EXPECT_EQ(propose(ben, "vat"), "not_allowed");
  EXPECT_THAT(as_admin("GET", "dictionary/words").body, Not(HasSubstr("\nvat\n")));

  for (int round = 0; round < 2; ++round) {
    hunt({{"strict", false}});
    EXPECT_EQ(ada.probe("vat"), "unknown_word");
    EXPECT_EQ(ada.probe("cat"), "found");
  }
  EXPECT_EQ(ada.outcome("room.create", {{"game", game_id}, {"options", {{"targets", {"vat"}}}}}), "bad_option");
  EXPECT_EQ(admin("POST", "3", "vat").json().at("skipped").at(0).at("reason"), "is banned");
  admin("POST", "3", "dog");
  EXPECT_EQ(as_admin("DELETE", "words/vat").json(), use("vat", nullptr, true, true, true));
}

TEST_F(AdminsWords, TheReviewAndTheComputersDoNotSuggestABannedWord) {
  hunt({{"targets", {"see"}}});
  ada.probe("see");
  const auto best = [this] {
    return ada.ok("game.review").at("review").at("players").at(0).at("steps").at(0).at("best");
  };
  const std::string before = best();
  rule(before + "/ban");
  hunt({{"targets", {"see"}}});
  ada.probe("see");
  EXPECT_NE(best(), before);
  EXPECT_FALSE(word_bank().library().suggestions(3).contains(before));
}

TEST_F(AdminsWords, ARulingAnswersAWaitingProposalAndIsFinal) {
  game({&ada}, on_known_board());
  propose(ada, "vbio");
  propose(ada, "acdt");
  rule("vbio/add");
  rule("acdt/ban");
  EXPECT_EQ(ada.at("/state/words"), Json({"vbio"}));
  EXPECT_EQ(ada.at("/state/proposals/1/status"), "rejected");
  EXPECT_EQ(as_admin("POST", "proposals/acdt/approve").status, 404);
  EXPECT_EQ(as_admin("DELETE", "proposals/acdt").status, 404);
}

TEST_F(AdminsWords, BadWordsAreRefusedAndAFailedChangeIsUndone) {
  for (const char* path : {"words/at/add", "words/it's/ban", "words/shit/add"}) {
    EXPECT_EQ(as_admin("POST", path).status, 400) << path;
  }
  EXPECT_EQ(as_admin("DELETE", "words/cat").status, 404);
  break_storage();
  EXPECT_EQ(as_admin("POST", "words/cat/ban").status, 503);
  EXPECT_EQ(as_admin("GET", "words/cat").json(), use("cat", nullptr, true, true, true));
}

TEST_F(AdminsWords, ThereCanBeOnlySoMany) {
  database().run(
      "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
      " INSERT INTO proposals SELECT 'zzz' || char(97 + i / 676, 97 + i / 26 % 26, 97 + i % 26), 'banned', 0, 0 FROM n",
      static_cast<int64_t>(words::max_admins_words));
  crash();
  EXPECT_EQ(rule("cat/ban").at("code"), "limit_reached");
  EXPECT_EQ(rule("zzzaab/add").at("status"), "added");
  ada.reconnect();
  game({&ada}, on_known_board());
  EXPECT_EQ(propose(ada, "vbio"), "pending") << "they take no room from proposals";
}

}  // namespace
}  // namespace ludus::test
