#include "server/games/bog/round.hpp"
#include "tests/server/support/bog_table.hpp"

namespace ludus::test {
namespace {

class BogProposals : public BogTable {
 protected:
  std::string listed(const std::string& query = "") {
    std::string text;
    const Json proposals = as_admin("GET", "proposals" + query).json().at("proposals");
    for (const Json& one : proposals) text += one.value("word", "") + ":" + one.value("status", "") + " ";
    return text;
  }

  bool later_rounds_have(const char* word) { return std::ranges::count(words_dealt(on_known_board()), word) == 1; }

  // On a board of the letter A alone.
  const std::string new_word = "aaaaaaaaa";
};

TEST_F(BogProposals, OnASharedServerAWordWaitsAndScoresNothing) {
  game({&ada, &ben}, on_known_board());
  EXPECT_EQ(propose(ada, "Acdt"), "pending");
  EXPECT_EQ(propose(ada, "acdt"), "repeated");
  EXPECT_EQ(propose(ben, "acdt"), "pending");
  EXPECT_EQ(enter(ada, "acdt"), "unknown_word");
  EXPECT_EQ(ada.reply()->at("reason"), "proposed");
  crash();
  ada.reconnect();
  cy.reconnect();
  EXPECT_EQ(ada.at("/state/proposals/0"), (Json{{"word", "acdt"}, {"status", "pending"}}));
  EXPECT_EQ(ada.at("/state/players/0/count"), 0);
  EXPECT_EQ(as_admin("GET", "proposals").json().at("proposals").at(0).at("times"), 2);
  EXPECT_FALSE(later_rounds_have("acdt"));
}

TEST_F(BogProposals, OnlyWhatCouldBeEnteredCanBeProposed) {
  game({&ada}, on_known_board());
  EXPECT_EQ(propose(ada, "ac"), "too_short");
  EXPECT_EQ(propose(ada, "zzz"), "not_on_board");
  EXPECT_EQ(propose(ada, "vat"), "approved");
  EXPECT_EQ(propose(ada, "vat"), "repeated");
  EXPECT_EQ(listed(), "");
}

TEST_F(BogProposals, AnApprovedWordJoinsEveryDictionaryUntilItIsRemoved) {
  game({&ada}, on_known_board());
  propose(ada, "acdt");
  EXPECT_EQ(as_admin("POST", "proposals/ACDT/approve").json().at("status"), "approved");
  as_admin("PUT", "dictionary", "vat\n");
  crash();
  cy.reconnect();
  EXPECT_TRUE(later_rounds_have("acdt"));
  EXPECT_EQ(as_admin("GET", "dictionary/words").body, "acdt\nvat\n");
  EXPECT_EQ(as_admin("DELETE", "proposals/acdt").status, 200);
  EXPECT_FALSE(later_rounds_have("acdt"));
  crash();
  EXPECT_EQ(listed(), "");
}

TEST_F(BogProposals, ApprovalScoresForThoseStillPlayingAndNeverChangesATable) {
  game({&ada, &ben, &cy}, ranked_options_for_known_words());
  for (Client* client : {&ada, &ben}) propose(*client, new_word);
  finish(ada);
  as_admin("POST", "proposals/" + new_word + "/approve");
  as_admin("POST", "proposals/" + new_word + "/approve");
  EXPECT_EQ(ben.at("/state/points"), Json({11}));
  EXPECT_EQ(ben.at("/state/proposals/0/status"), "approved");
  EXPECT_EQ(enter(cy, new_word), 11);
  propose(cy, new_word + "a");
  runtime().pass(3min);
  as_admin("POST", "proposals/" + new_word + "a/approve");
  as_admin("DELETE", "proposals/" + new_word);

  std::vector<int> scores;
  for (const Json& entry : top_ten()) scores.push_back(entry.at("score"));
  EXPECT_THAT(scores, ElementsAre(11, 11));
}

TEST_F(BogProposals, AWordApprovedElsewhereSinceTheDealCountsWhenProposed) {
  const Json options = ranked_options_for_known_words();
  game({&ada}, options);
  game({&ben}, options);
  propose(ada, new_word);
  as_admin("POST", "proposals/" + new_word + "/approve");
  EXPECT_EQ(enter(ben, new_word), "unknown_word");
  EXPECT_EQ(propose(ben, new_word), "approved");
  EXPECT_EQ(ben.at("/ranked"), true);
}

TEST_F(BogProposals, ARejectedWordCannotBeProposedAgain) {
  game({&ada, &ben}, on_known_board());
  for (const char* word : {"acdt", "cdt"}) propose(ada, word);
  as_admin("POST", "proposals/acdt/reject");
  EXPECT_EQ(ada.at("/state/proposals/0/status"), "rejected");
  EXPECT_EQ(propose(ben, "acdt"), "not_allowed");
  EXPECT_EQ(listed(), "acdt:rejected cdt:pending ");
  EXPECT_EQ(listed("?status=pending"), "cdt:pending ");
  EXPECT_EQ(as_admin("GET", "proposals?status=new").status, 400);
  EXPECT_EQ(as_admin("POST", "proposals/other/approve").status, 404);
  EXPECT_EQ(as_admin("DELETE", "proposals/other").status, 404);
}

TEST_F(BogProposals, ARulingReachesOnlyItsWordAndARejectionCanBeTakenBack) {
  game({&ada}, on_known_board());
  for (const char* word : {"acdt", "cdt"}) propose(ada, word);
  as_admin("POST", "proposals/acdt/reject");
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.at("/state/proposals/1/status"), "pending");
  as_admin("POST", "proposals/cdt/approve");
  EXPECT_EQ(ada.at("/state/proposals/0/status"), "rejected");
  as_admin("POST", "proposals/acdt/approve");
  EXPECT_EQ(ada.at("/state/words"), Json({"cdt", "acdt"}));
}

TEST_F(BogProposals, OnOnesOwnServerAWordCountsAtOnceAndUnranksTheGame) {
  solo = true;
  crash();
  ada.reconnect();
  game({&ada}, ranked_options_for_known_words());
  EXPECT_EQ(propose(ada, new_word), "approved");
  EXPECT_EQ(ada.reply()->at("points"), 11);
  EXPECT_EQ(ada.at("/ranked"), false);
  finish(ada);
  EXPECT_EQ(ada.at("/results/0/score"), 11);
  EXPECT_THAT(top_ten(), testing::IsEmpty());

  ada.ok("room.again");
  EXPECT_EQ(enter(ada, new_word), 11);
  EXPECT_EQ(ada.at("/ranked"), true);
}

TEST_F(BogProposals, WhatCouldNotBeStoredIsUndone) {
  game({&ada}, on_known_board());
  propose(ada, "acdt");
  break_storage();
  EXPECT_EQ(propose(ada, "cdt"), "storage_failed");
  EXPECT_EQ(as_admin("POST", "proposals/acdt/approve").status, 503);
  mend_storage();
  EXPECT_EQ(listed(), "acdt:pending ");
  EXPECT_EQ(enter(ada, "acdt"), "unknown_word");
  EXPECT_FALSE(later_rounds_have("acdt"));
}

TEST_F(BogProposals, HaveLimits) {
  game({&ada, &ben}, on_known_board({{"reuse", "any"}}));
  EXPECT_EQ(propose(ada, std::string(games::bog::longest_proposal + 1, 'w')), "limit_reached");
  for (size_t count = 0; count < games::bog::max_proposals_per_player; ++count) {
    EXPECT_EQ(propose(ada, std::string(4 + count, 'w')), "pending");
  }
  EXPECT_EQ(propose(ada, "acdt"), "limit_reached");

  database().run(
      "WITH RECURSIVE numbers(n) AS (SELECT count(*) + 1 FROM proposals UNION SELECT n + 1 FROM numbers WHERE n < ?)"
      " INSERT INTO proposals SELECT n, 'pending', 1, 0 FROM numbers",
      int64_t{words::max_proposals});
  crash();
  ben.reconnect();
  EXPECT_EQ(propose(ben, "acdt"), "limit_reached");
  EXPECT_EQ(propose(ben, "wwww"), "pending");
}

}  // namespace
}  // namespace ludus::test
