// What a team scores in each game, and what those who come late or leave count for.

#include "tests/server/support/team_lesson.hpp"

namespace ludus::test {
namespace {

// Ada and Ben play against Cy.
class TeamScores : public TeamLesson {
 protected:
  TeamScores() {
    enter({&ada, &ben, &cy});
    line_up({{"Ada", "Ben"}, {"Cy"}});
  }

  Client& late_for_first_team() {
    Client& dee = joined("Dee");
    change({{"team_of", {{id_of_pupil("Dee"), 0}}}});
    return dee;
  }
};

TEST_F(TeamScores, VerbaGivesTheMeanSoThatSizeDoesNotMatter) {
  begin("verba");
  EXPECT_EQ(of_teams("rank"), Json({nullptr, nullptr}));
  answer(ada, "rrr");
  answer(ben, "w");
  answer(cy, "rr");
  EXPECT_EQ(of_teams("score"), Json({12.5, 20}));
  EXPECT_EQ(of_teams("done"), Json({1.5, 2}));
  EXPECT_EQ(of_teams("total"), Json({20, 20}));
  EXPECT_EQ(of_projected_teams("rank"), Json({2, 1}));
  answer(ben, "rrw");
  EXPECT_EQ(of_projected_teams("rank"), Json({1, 1}));
}

TEST_F(TeamScores, TheProjectorHasTeamsInPlaceOfPupils) {
  begin_dracones();
  finish_dracones(ada);
  take(cy, "rēgis,fortis");
  EXPECT_EQ(projector().at("activity").at("leaders"), Json::array());
  stop();
  EXPECT_EQ(projector().at("activity").at("podium"), Json::array());
  EXPECT_EQ(of_projected_teams("score"), Json({120, 80}));

  change({{"standings", false}});
  EXPECT_EQ(of_projected_teams("score"), Json({nullptr, nullptr}));
  EXPECT_EQ(of_projected_teams("rank"), Json({nullptr, nullptr}));
  EXPECT_EQ(of_projected_teams("done"), Json({0, 0}));
  EXPECT_EQ(of_teams("rank"), Json({1, 2}));
}

TEST_F(TeamScores, TeamsThatAreChangedAfterAGameHaveNotWonIt) {
  begin_dracones();
  finish_dracones(ada);
  change({{"team_of", {{id_of_pupil("Ben"), 1}}}});
  stop();
  EXPECT_EQ(of_projected_teams("score"), Json({240, 0}));
  change({{"team_of", {{id_of_pupil("Ben"), 0}}}});
  crash();
  EXPECT_EQ(of_projected_teams("score"), Json({nullptr, nullptr}));
  ada.reconnect();
  begin_dracones();
  EXPECT_EQ(of_projected_teams("score"), Json({0, nullptr}));
}

TEST_F(TeamScores, ParimparCountsAClearedTable) {
  begin("parimpar");
  clear(ada);
  const double score = pupil("Ada").at("play").at("score");
  EXPECT_EQ(of_teams("score"), Json({score / 2, 0}));
  EXPECT_EQ(of_teams("done"), Json({18, 0}));
}

TEST_F(TeamScores, BogGoesByWordsUntilItsScoresAreOpen) {
  begin_bog();
  for (Client* client : {&ada, &ben}) find_word(*client, "vat");
  find_word(ada, "bat");
  find_word(cy, "brace");
  EXPECT_EQ(of_projected_teams("score"), Json({nullptr, nullptr}));
  EXPECT_EQ(of_projected_teams("total"), Json({nullptr, nullptr}));
  EXPECT_EQ(of_projected_teams("rank"), Json({1, 2}));
  wait(180s);
  EXPECT_EQ(of_projected_teams("score"), Json({1.5, 2}));
  EXPECT_EQ(of_projected_teams("rank"), Json({2, 1}));
}

TEST_F(TeamScores, OvertimeMovesNoTeam) {
  set_pupil("Cy", {{"extra_time", 100}});
  begin_bog();
  find_word(ada, "brace");
  wait(180s);
  const Json at_the_bell = projector().at("teams");
  EXPECT_EQ(find_word(cy, "brace"), "ok");
  EXPECT_EQ(projector().at("teams"), at_the_bell);
}

TEST_F(TeamScores, TargetWordCountsAnUnfoundTargetAsTheMostProbesAtEveryTable) {
  Client& dee = joined("Dee");
  begin("target-word");
  ASSERT_EQ(tables().size(), 2U);
  EXPECT_EQ(of_teams("score"), Json({nullptr, nullptr}));
  ben.quit();
  cy.quit();
  // If they share a table, only one of them has the turn.
  const bool is_ada_first = ada.at("/you") == 0;
  find_target(is_ada_first ? ada : dee);
  find_target(is_ada_first ? dee : ada);
  EXPECT_EQ(of_teams("score"), Json({15.5, 15.5}));
  change({{"team_of", {{id_of_pupil("Ben"), 1}}}});
  EXPECT_EQ(of_teams("score"), Json({1, 20.3}));
  EXPECT_EQ(of_teams("rank"), Json({1, 2}));
}

TEST_F(TeamScores, ALatecomerAtANewTableOfTargetWordDoesNotSinkTheTeam) {
  begin("target-word", {{"turn_seconds", 0}});
  ben.quit();
  find_target(ada);
  wait(2min);
  const Client& dee = late_for_first_team();
  ASSERT_EQ(dee.at("/lesson/table"), 2);
  EXPECT_EQ(of_teams("score"), Json({15.5, 30}));
}

TEST_F(TeamScores, GivingUpIsTheSameAsSittingStill) {
  line_up({{"Ada"}, {"Ben"}, {"Cy"}});
  begin_dracones();
  for (Client* client : {&ada, &ben, &cy}) take(*client, "rēgis,bonam");
  ada.quit();
  ben.ok("room.leave");
  wait(60s);
  EXPECT_EQ(of_teams("score"), Json({-32, -32, -32}));
  stop();
  wait(60s);
  EXPECT_EQ(of_teams("score"), Json({-32, -32, -32}));
}

TEST_F(TeamScores, WhoeverIsRemovedOrNeverHadASeatDoesNotCount) {
  late_for_first_team().disconnect();
  begin("verba");
  answer(ada, "rr");
  answer(ben, "ww");
  EXPECT_EQ(of_teams("score").at(0), 5);
  ben.disconnect();
  EXPECT_EQ(of_teams("score").at(0), 5) << "going offline in a game hides nobody";
  order("Ben", "remove");
  EXPECT_EQ(of_teams("score").at(0), 20);
}

TEST_F(TeamScores, ALatecomerCountsOnlyForTheTimeThatTheyHad) {
  begin("verba");
  for (Client* client : {&ada, &ben}) answer(*client, "rrrrrr");
  wait(2min);
  Client& dee = late_for_first_team();
  EXPECT_EQ(of_teams("score").at(0), 60);
  wait(2min);
  EXPECT_EQ(of_teams("score").at(0), 50) << "idling costs";
  answer(dee, "rrr");
  EXPECT_EQ(of_teams("score").at(0), 60);
  answer(dee, "rrr");
  EXPECT_EQ(of_teams("score").at(0), 60) << "coming late is no gain";
  answer(dee, "rrr");
  EXPECT_EQ(of_teams("score").at(0), 70);
}

TEST_F(TeamScores, ALatecomerWhoFinishesCountsLikeAnybody) {
  begin_dracones();
  for (Client* client : {&ada, &ben}) finish_dracones(*client);
  wait(2min);
  Client& dee = late_for_first_team();
  for (int mistake = 0; mistake < 3; ++mistake) take(dee, "rēgis,bonam");
  finish_dracones(dee);
  EXPECT_EQ(of_teams("score").at(0), 220);
}

}  // namespace
}  // namespace ludus::test
