// Verba in a room.

#include "tests/server/support/classroom.hpp"
#include "tests/server/support/verba_player.hpp"

namespace ludus::test {
namespace {

constexpr const char* farm =
    "hircus, hircī, m.: goat\nvacca, vaccae, f.: cow\ntaeda, taedae, f.: torch\ncarbō, carbōnis, m.: coal\n"
    "latebra, latebrae, f.: hiding place\n";

class Verba : public Classroom {
 protected:
  Verba() { game_id = "verba"; }

  void play(const std::vector<Client*>& players, const Json& options = Json::object()) {
    game(players, options);
    deal = verba_deal(*this);
  }
  Json answer(Client& client, bool rightly) const { return answer_verba(deal, client, rightly); }
  void finish(Client& client) const {
    while (!client.at("/state/question").is_null()) answer(client, true);
  }

  games::verba::Dealt deal;
};

TEST_F(Verba, AWrongAnswerIsShownAndComesBackButOnlyFirstTriesScore) {
  play({&ada}, {{"questions", 6}});
  const Json missed = ada.at("/state/question");
  const Json reply = answer(ada, false);
  EXPECT_EQ(reply.at("result"), "wrong");
  EXPECT_EQ(reply.at("points"), -5);
  EXPECT_THAT(missed.at("choices"), testing::Contains(reply.at("answers").at(0)));
  EXPECT_TRUE(reply.contains("taken_for"));
  for (int between = 0; between < 3; ++between) {
    EXPECT_NE(ada.at("/state/question/id"), missed.at("id"));
    answer(ada, true);
  }
  EXPECT_EQ(ada.at("/state/question/id"), missed.at("id"));
  EXPECT_EQ(ada.at("/state/question/again"), true);
  EXPECT_NE(ada.at("/state/question/choices"), missed.at("choices"));
  crash();
  ada.reconnect();
  EXPECT_EQ(answer(ada, true).at("points"), 0);
  finish(ada);
  EXPECT_EQ(ada.at("/results/0/score"), 45);
  EXPECT_EQ(ada.at("/state/best_streak"), 6);
  EXPECT_EQ(column(ada.at("/state/learnt"), "outcome"), Json({"learnt", "known", "known", "known", "known", "known"}));
}

TEST_F(Verba, AQuestionComesBackAtMostTwice) {
  play({&ada}, {{"questions", 1}});
  EXPECT_EQ(answer(ada, false).at("comes_back"), true);
  EXPECT_EQ(answer(ada, false).at("comes_back"), true);
  EXPECT_EQ(answer(ada, false).at("comes_back"), false);
  EXPECT_EQ(ada.at("/phase"), "finished");
  EXPECT_EQ(ada.at("/state/learnt/0/outcome"), "to_learn");
  EXPECT_EQ(ada.at("/results/0/score"), -5);
}

TEST_F(Verba, AccuracyDecidesAndTimeBreaksTies) {
  play({&ada, &ben, &cy});
  answer(cy, false);
  finish(cy);
  wait(10s);
  finish(ben);
  wait(10s);
  finish(ada);
  EXPECT_EQ(column(ada.at("/results"), "seat"), Json({1, 0, 2}));
  EXPECT_EQ(column(ada.at("/results"), "rank"), Json({1, 2, 3}));
  EXPECT_EQ(column(ada.at("/results"), "score"), Json({200, 200, 185}));
}

TEST_F(Verba, ARaceOf64HasTheSameQuestionsEachInTheirOwnOrder) {
  std::vector<Client*> players;
  players.reserve(64);
  for (int seat = 0; seat < 64; ++seat) players.push_back(&joined("Pupil " + std::to_string(seat)));
  begin("verba", {{"questions", 12}});
  deal = verba_deal(*this);
  EXPECT_EQ(std::set(deal.orders.begin(), deal.orders.end()).size(), 64U);
  for (const auto& order : deal.orders) EXPECT_TRUE(std::ranges::is_permutation(order, deal.orders.front()));
  finish(*players.front());
  EXPECT_EQ(players.front()->at("/state/score"), 120);
}

TEST_F(Verba, AnswersAreSecretUntilGiven) {
  ASSERT_EQ(as_admin("PUT", "vocabularies/farm", farm).status, 200);
  const std::string room = lobby({&ada, &ben}, {{"vocabulary", "farm"}, {"kinds", {"meaning"}}, {"answering", "type"}});
  cy.ok("room.join", {{"room", room}, {"watch", true}});
  ada.ok("room.start");
  deal = verba_deal(*this);
  const Json first = answer(ada, false).at("answers").at(0);
  EXPECT_THAT(to_text(ada.received), HasSubstr(to_text(first)));
  finish(ada);
  EXPECT_EQ(ada.outcome("game.review"), "not_finished");
  for (const Client* other : {&ben, &cy}) {
    for (const auto& question : deal.questions) {
      EXPECT_THAT(to_text(other->received), testing::Not(HasSubstr(question.answers.front())));
    }
  }
  ada.ok("room.pause");
  EXPECT_EQ(ben.at("/state/question"), nullptr);
}

TEST_F(Verba, WhatOneTypesIsNeverShownToTheOthers) {
  play({&ada, &ben}, {{"answering", "type"}, {"questions", 2}});
  EXPECT_EQ(type_in_verba(ada, "Ben\x1b smells").at("given"), "Ben  smells");
  finish(ada);
  finish(ben);
  ben.ok("game.review");
  ben.ok("game.transcript");
  EXPECT_THAT(to_text(ben.received), testing::Not(HasSubstr("smells")));
  EXPECT_THAT(ada.ok("game.transcript").at("text").get<std::string>(), HasSubstr("smells"));
}

TEST_F(Verba, BadAnswersAreRefusedAtNoCost) {
  play({&ada});
  const size_t id = ada.at("/state/question/id");
  const auto send = [this](Json action) {
    action["type"] = "answer";
    return ada.outcome("game.act", {{"action", action}});
  };
  EXPECT_EQ(send({{"question", id + 1}, {"choice", 0}}), "not_asked");
  EXPECT_EQ(send({{"question", id}, {"choice", 4}}), "bad_request");
  EXPECT_EQ(send({{"question", id}, {"text", "king"}}), "bad_request");
  EXPECT_EQ(send({{"question", id}}), "bad_request");
  EXPECT_EQ(ada.at("/state/wrong"), 0);
  ada.quit();
  play({&ben}, {{"answering", "type"}});
  EXPECT_THAT(type_in_verba(ben, std::string(201, 'a')).value("message", ""), HasSubstr("200 characters"));
  EXPECT_EQ(type_in_verba(ben, "").at("points"), 0) << "typing cannot be guessed, so not knowing costs nothing";
}

TEST_F(Verba, AWrongFormIsShownInItsTableInTheClasssOrder) {
  ASSERT_EQ(as_admin("PUT", "vocabularies/farm", farm).status, 200);
  play({&ada}, {{"vocabulary", "farm"},
                {"kinds", {"form"}},
                {"questions", 1},
                {"focus", {"noun:gen/3"}},
                {"case_order", "british"},
                {"syllabus", {{"cases", {"nom", "gen", "acc"}}}}});
  const Json reply = answer(ada, false);
  const Json& table = reply.at("table");
  EXPECT_EQ(column(table.at("rows"), "name"), Json({"nominative", "accusative", "genitive"}));
  EXPECT_EQ(table.at("rows").at(2).at("cells"), Json({"carbōnis", "carbōnum"}));
  EXPECT_EQ(table.at("rows").at(table.at("row").get<size_t>()).at("cells").at(table.at("column").get<size_t>()),
            reply.at("answers").at(0));
}

TEST_F(Verba, ItNeedsFiveWordsAndFitsItselfToFew) {
  const std::string list = farm;
  as_admin("PUT", "vocabularies/four", list.substr(list.find('\n') + 1));
  EXPECT_THAT(refusal_of({{"vocabulary", "four"}}), HasSubstr("needs five words. It has 4"));
  as_admin("PUT", "vocabularies/farm", farm);
  EXPECT_THAT(refusal_of({{"vocabulary", "farm"}, {"kinds", {"form"}}, {"tenses", {"perf"}}}),
              HasSubstr("these forms"));
  play({&ada}, {{"vocabulary", "farm"}});
  EXPECT_EQ(ada.at("/state/adjustments"), Json({"These words make only 10 different questions."}));

  as_admin("PUT", "vocabularies/bare",
           "hircus, hircī, m.\nvacca, vaccae, f.\ntaeda, taedae, f.\ncarbō, carbōnis, m.\nlatebra, latebrae, f.\n");
  play({&ben}, {{"vocabulary", "bare"}});
  EXPECT_THAT(ben.at("/state/question/kind"), testing::AnyOf("parse", "form"));
  EXPECT_THAT(to_text(ben.at("/state/adjustments")), HasSubstr("all questions are about forms"));
}

TEST_F(Verba, ItSaysThatThereAreNoFormsToAskOnlyIfThereAreNone) {
  as_admin("PUT", "vocabularies/farm", farm);
  Json options = {{"vocabulary", "farm"}, {"kinds", {"meaning", "form"}}, {"questions", 2}};
  options["focus"] = Json::array({"meaning:hircus", "meaning:vacca"});
  play({&ada}, options);
  EXPECT_EQ(ada.at("/state/adjustments"), Json::array());
  options["tenses"] = {"perf"};
  play({&ben}, options);
  EXPECT_THAT(to_text(ben.at("/state/adjustments")), HasSubstr("no forms to ask"));
}

TEST_F(Verba, ASeedRepeatsTheDealAndOnlyTheDefaultsAreRanked) {
  const Json options = {{"seed", 7}, {"kinds", {"meaning", "latin", "parse", "form"}}};
  play({&ada}, options);
  const std::string first = json_text(deal);
  play({&ben}, options);
  EXPECT_EQ(json_text(deal), first);
  EXPECT_EQ(ben.at("/ranked"), false);
  play({&cy}, {{"answering", "type"}});
  finish(cy);
  EXPECT_EQ(cy.at("/results/0/board"), "verba-typed");
  EXPECT_EQ(cy.at("/results/0/board_rank"), 1);
}

TEST_F(Verba, ASecondTabThatHasSeenTheAnswersUnranksTheFirst) {
  play({&ada, &ben});
  answer(ben, false);
  EXPECT_EQ(ada.at("/ranked"), false);
}

TEST_F(Verba, WeakWordsArePractisedFromTheirOwnListWhateverTheSyllabussIs) {
  teach("PUT", "teacher/vocabularies/farm", farm);
  teach("PATCH", in_class(), {{"syllabus", {{"chapters", {1, 2}}}}});
  enter({&ada});
  const Json practice = {{"game", "verba"}, {"weak_forms", true}, {"options", {{"questions", 2}}}};
  EXPECT_EQ(attempt("POST", in_lesson("/activity"), practice), "no_weak_forms");
  begin("verba", {{"vocabulary", "farm"}, {"kinds", {"meaning"}}});
  deal = verba_deal(*this);
  while (!ada.at("/state/question").is_null()) answer(ada, ada.at("/state/question/prompt") != "carbō");

  teach("POST", in_lesson("/activity"), practice);
  std::set<std::string> prompts;
  for (const auto& question : verba_deal(*this).questions) prompts.insert(question.prompt);
  EXPECT_THAT(prompts, ElementsAre("carbō", "coal"));
}

TEST_F(Verba, AClassIsFirstAskedWhatItHasNotBeenAsked) {
  enter({&ada});
  std::set<std::string> asked;
  for (int round = 0; round < 3; ++round) {
    begin("verba", {{"chapters", {1}}, {"questions", 8}});
    deal = verba_deal(*this);
    for (const auto& question : deal.questions) asked.insert(question.skill);
    finish(ada);
  }
  EXPECT_EQ(asked.size(), 24U);
}

}  // namespace
}  // namespace ludus::test
